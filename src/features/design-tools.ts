import { addToApi } from "../platform/api.ts";
import type { GameId } from "../platform/game-choice.ts";
import { houseRules, registerHouseRules } from "../platform/house-rules.ts";
import { syncSettingsWindow } from "../platform/settings-window.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { registerMenu } from "../ui/menus.ts";
import { applyHouseRules } from "./apply-house-rules.ts";
import { registerRulebook, rulebookApi } from "./rulebook.ts";

const showLab = async (game?: GameId): Promise<void> => (await import("../windows/lab/window.ts")).openLab(game);
const openLab = (): Promise<void> => showLab();
const openHouseRules = async (): Promise<void> =>
  (await import("../windows/house-rules/window.ts")).openHouseRules(showLab);

export function registerDesignTools(): void {
  registerHouseRules(applyHouseRules);
  game.settings.register(SYSTEM_ID, "houseDrafts", { scope: "client", config: false, type: Object, default: {} });
  game.settings.register(SYSTEM_ID, "removedEntries", { scope: "world", config: false, type: Array, default: [] });
  syncSettingsWindow();
  registerMenu({ id: "houseRulesMenu", icon: "fa-sliders", open: openHouseRules });
  registerMenu({ id: "lab", icon: "fa-flask", open: openLab });
  registerRulebook();
  addToApi({
    houseRules: { open: openHouseRules, current: () => structuredClone(houseRules()), ...rulebookApi },
    lab: { open: openLab },
  });
}

import { applyHouseRules } from "../actions/house/apply.ts";
import { registerMenu } from "../apps/base/doors.ts";
import { publish } from "../platform/api.ts";
import { houseRules, registerHouseRules } from "../platform/house-rules.ts";
import { SYSTEM_ID } from "../platform/system.ts";

const openHouseRules = async (): Promise<void> => (await import("../apps/house/window.ts")).openHouseRules();
const openLab = async (): Promise<void> => (await import("../apps/lab/window.ts")).openLab();

export function registerDesignTools(): void {
  registerHouseRules(applyHouseRules);
  game.settings.register(SYSTEM_ID, "houseDrafts", { scope: "client", config: false, type: Object, default: {} });
  registerMenu({ id: "houseRulesMenu", icon: "fa-sliders", open: openHouseRules });
  registerMenu({ id: "lab", icon: "fa-flask", open: openLab });
  publish({
    houseRules: { open: openHouseRules, current: () => structuredClone(houseRules()) },
    lab: { open: openLab },
  });
}

import { ActionBar } from "../action-bar/action-bar.ts";
import { registerKeys } from "../action-bar/keys.ts";
import { SYSTEM_ID } from "../platform/system.ts";

const SHOWN_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage"] as const;

export function registerActionBar(): void {
  let bar: ActionBar | undefined;
  const refresh = (): void => bar?.refresh();
  game.settings.register(SYSTEM_ID, "actionBar", {
    name: "FL.Setting.actionBar.name",
    hint: "FL.Setting.actionBar.hint",
    scope: "client",
    config: true,
    type: String,
    choices: {
      always: "FL.Setting.actionBar.always",
      combat: "FL.Setting.actionBar.combat",
      never: "FL.Setting.actionBar.never",
    },
    default: "always",
    onChange: refresh,
  });
  registerKeys((binding, isShift) => bar?.press(binding, isShift) ?? false);
  Hooks.once("ready", () => {
    bar = new ActionBar();
    refresh();
  });
  Hooks.on("controlToken", (_token, controlled) => (controlled ? bar?.follow("selection") : refresh()));
  Hooks.on(
    "updateCombat",
    (_combat, changes) => void (("turn" in changes || "round" in changes) && bar?.follow("turn")),
  );
  Hooks.on("targetToken", (user) => void (user.isSelf && refresh()));
  for (const name of SHOWN_DOCUMENTS) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, refresh);
  }
  // Sight changes who is listed as a target, and the house rules change what a move shows.
  for (const hook of ["canvasReady", "sightRefresh", "updateUser", "updateSetting", "userConnected"] as const) {
    Hooks.on(hook, refresh);
  }
}

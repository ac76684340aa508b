import { ActionBar } from "../action-bar/action-bar.ts";
import { registerKeys } from "../action-bar/keys.ts";
import { diceStopped } from "../cards/dice-animation.ts";
import { SYSTEM_ID } from "../platform/system.ts";

const SHOWN_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage"] as const;
const SIGHT_SETTLES_MS = 200;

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
    // An attack is answered only once its 3D dice have stopped.
    Hooks.on("createChatMessage", (message) => void diceStopped(message).then(refresh));
    refresh();
  });
  Hooks.on("controlToken", (_token, controlled) => (controlled ? bar?.follow("selection") : refresh()));
  Hooks.on(
    "updateCombat",
    (_combat, changes) => void (("turn" in changes || "round" in changes) && bar?.follow("turn")),
  );
  // A token's HUD is drawn under Foundry's interface, so the bar would cover it.
  Hooks.on("renderTokenHUD", () => void bar?.element?.classList.add("is-away"));
  Hooks.on("closeTokenHUD", () => void bar?.element?.classList.remove("is-away"));
  Hooks.on("targetToken", (user) => void (user.isSelf && refresh()));
  for (const name of SHOWN_DOCUMENTS) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, refresh);
  }
  for (const hook of ["canvasReady", "updateUser", "createSetting", "updateSetting", "userConnected"] as const) {
    Hooks.on(hook, refresh);
  }
  // Sight decides who is listed as a target, and it changes on every frame of a move.
  Hooks.on("sightRefresh", foundry.utils.debounce(refresh, SIGHT_SETTLES_MS));
}

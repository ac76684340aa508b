import { t } from "../platform/i18n.ts";
import { onItemChange } from "../platform/item-hooks.ts";
import { notify } from "../platform/refusal.ts";
import { fitLabels } from "./label.ts";
import { isClockOrCounter } from "./token-art.ts";
import { SystemToken } from "./token.ts";

function refreshTokensOf(actor: Actor.Implementation | null): void {
  for (const token of actor?.getActiveTokens() ?? []) token.renderFlags.set({ refreshState: true });
}

/** A condition is an item, so Foundry does not know that a change to one also changes icons and the HUD's palette. */
function redrawConditions({ actor, type }: Item.Implementation): void {
  if (type !== "condition") return;
  for (const token of actor?.getActiveTokens() ?? []) {
    token.renderFlags.set({ refreshState: true, redrawEffects: true });
    if (token.hasActiveHUD) void canvas.tokens?.hud?.render();
  }
}

function keepOutOfCombat({ actor }: Combatant.Implementation): boolean {
  if (actor && isClockOrCounter(actor)) notify("info", t("FL.Clock.Refusal.noCombat", { name: actor.name }));
  return !isClockOrCounter(actor);
}

export function registerCanvas(): void {
  CONFIG.Token.objectClass = SystemToken;
  Hooks.on("canvasPan", fitLabels);
  Hooks.on("updateActor", refreshTokensOf);
  onItemChange(redrawConditions);
  Hooks.on("preCreateCombatant", keepOutOfCombat);
  Hooks.on("targetToken", (user, token, targeted) => {
    if (!targeted || user !== game.user || !isClockOrCounter(token.actor)) return;
    // This waits, because Foundry may not have told the other users of this target yet.
    queueMicrotask(() => token.setTarget(false, { releaseOthers: false }));
  });
  Hooks.on("preCreateToken", (token) => {
    if (isClockOrCounter(token.actor)) token.updateSource({ actorLink: true });
  });
}

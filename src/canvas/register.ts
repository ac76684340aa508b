import { clockOf } from "../data/actor/clock.ts";
import { counterOf } from "../data/actor/counter.ts";
import { t } from "../platform/i18n.ts";
import { onItemChange } from "../platform/item-hooks.ts";
import { notify } from "../platform/refusal.ts";
import { fitLabels } from "./label.ts";
import { isMarker } from "./token-art.ts";
import { SystemToken } from "./token.ts";

function refreshTokensOf(actor: Actor.Implementation | null): void {
  for (const token of actor?.getActiveTokens() ?? []) token.renderFlags.set({ refreshState: true });
}

function keepOutOfCombat({ actor }: Combatant.Implementation): boolean {
  if (actor && isMarker(actor)) notify("info", t("FL.Clock.Refusal.noCombat", { name: actor.name }));
  return !isMarker(actor);
}

/** Foundry's ways of hiding a token hide the clock or counter itself, so that the canvas, the panel and the chat agree. */
function hideMarkerOf({ actor }: TokenDocument.Implementation): boolean {
  const clock = clockOf(actor);
  void clock?.parent.update({ system: { visibility: "hidden" } });
  void counterOf(actor)?.parent.update({ system: { hidden: true } });
  return isMarker(actor);
}

export function registerCanvas(): void {
  CONFIG.Token.objectClass = SystemToken;
  Hooks.on("canvasPan", fitLabels);
  Hooks.on("updateActor", refreshTokensOf);
  onItemChange((item) => refreshTokensOf(item.actor));
  Hooks.on("preCreateCombatant", keepOutOfCombat);
  Hooks.on("targetToken", (user, token, targeted) => {
    if (!targeted || user !== game.user || !isMarker(token.actor)) return;
    // Afterwards, because Foundry may not have told the other users of this target yet.
    queueMicrotask(() => token.setTarget(false, { releaseOthers: false }));
  });
  Hooks.on("preCreateToken", (token) => {
    if (isMarker(token.actor)) token.updateSource({ actorLink: true });
    if (token.hidden && hideMarkerOf(token)) token.updateSource({ hidden: false });
  });
  Hooks.on("preUpdateToken", (token, changes) => {
    if (changes.hidden && hideMarkerOf(token)) changes.hidden = false;
  });
}

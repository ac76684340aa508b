/** Redraws the cards of a fight when something that they show, and do not store, changes. */
import { pendingCards } from "../cards/pending.ts";
import { cardOf } from "../cards/registry.ts";
import { allReplies, firstCardOf, oldestFirst, repliesTo } from "../cards/replies.ts";
import { validResultsOf } from "../cards/target-results.ts";
import { fighterOf } from "../data/actor/fighter.ts";
import { type ActionCard, isActionCard, OrderCard } from "../data/message/action.ts";
import type { Card } from "../data/message/card.ts";
import { TurnCard } from "../data/message/turn.ts";
import { createdAt } from "../data/receipts.ts";
import { onItemChange } from "../platform/item-hooks.ts";
import { drawnIds } from "./draw.ts";
import { redraw, redrawWhere } from "./redraw.ts";

type Actor = Actor.Implementation;

/** Whether a card names an actor whose UUID passes the test. It is quick, since it works out no results. */
function names(card: ActionCard, fits: (uuid: string) => boolean): boolean {
  const added = repliesTo(card, OrderCard).flatMap(({ targets }) => targets);
  return [card.actor, ...card.targets, ...added].some(({ uuid }) => fits(uuid));
}

function awaits(card: ActionCard, actor?: Actor): boolean {
  return validResultsOf(card).some(({ waiting, target }) => waiting && (!actor || target.uuid === actor.uuid));
}

/**
 * A change to a sheet changes the odds of a target that waits, and may drop an old card's receipts. While a GM carries
 * out a card's request, that card is left alone: it is drawn once at the end, and not once for each target.
 */
function onActorChanged(actor: Actor | null): void {
  const fighter = fighterOf(actor);
  if (!actor || !fighter) return;
  const busy = new Set(pendingCards().map(({ replyTo, parent }) => replyTo || parent.id));
  redrawWhere((card) => {
    if (busy.has(card.parent.id)) return !game.users.activeGM;
    if (createdAt(card.parent) === fighter.receiptsDroppedUntil) return true;
    return isActionCard(card) && card.canFail && names(card, (uuid) => uuid === actor.uuid) && awaits(card, actor);
  });
}

function onDeleted({ uuid: deleted }: { uuid: string }): void {
  redrawWhere((card) => isActionCard(card) && names(card, (uuid) => uuid.startsWith(deleted)));
}

/** Only an actor's latest turn can be undone, so each turn changes the buttons of the one before it. */
function onTurnChanged(message: ChatMessage.Implementation): void {
  const changed = cardOf(message);
  const turn = changed instanceof OrderCard ? firstCardOf(changed) : changed;
  if (!game.user.isGM || !(turn instanceof TurnCard)) return;
  const isEarlier = (card: Card | null): card is TurnCard =>
    card instanceof TurnCard && card.actor.uuid === turn.actor.uuid && oldestFirst(card, turn) < 0;
  const earlier = drawnIds()
    .map((id) => cardOf(game.messages.get(id)))
    .filter(isEarlier);
  const previous = earlier.sort(oldestFirst).at(-1);
  if (previous) redraw(previous);
}

export function keepCombatCardsCurrent(): void {
  Hooks.on("updateActor", onActorChanged);
  onItemChange((item) => onActorChanged(item.actor));
  Hooks.on("deleteActor", onDeleted);
  Hooks.on("deleteToken", onDeleted);
  Hooks.on("updateChatMessage", onTurnChanged);
  Hooks.on("userConnected", () =>
    redrawWhere(
      (card) => isActionCard(card) && (allReplies(card).some(({ status }) => status === "pending") || awaits(card)),
    ),
  );
}

/** A group's attack is one card for each attacker, drawn as one. See `actions/combat/group-attack.ts`. */
import { type ActionCard, isActionCard } from "../data/message/action.ts";
import type { Card } from "../data/message/card.ts";
import { messagesWhere } from "../platform/live-index.ts";
import { canRead } from "./access.ts";
import { cardOf } from "./registry.ts";
import { oldestFirst } from "./replies.ts";

function partOf(card: Card | null): string {
  return isActionCard(card) ? card.partOf : "";
}

const partMessages = messagesWhere((message) => partOf(cardOf(message)) !== "");

/**
 * The card that draws this one for this reader. Null if it draws itself, as it does when that card is gone or private.
 * Nobody can add to another user's card.
 */
export function leadOf(card: Card): ActionCard | null {
  const lead = cardOf(game.messages.get(partOf(card)));
  if (!isActionCard(lead) || lead.partOf || lead.parent.author !== card.parent.author) return null;
  return canRead(lead) && canRead(card) ? lead : null;
}

/** The cards that name this one as their group's, oldest first. */
export function partsOf({ parent: { id } }: Card): ActionCard[] {
  const parts = partMessages().map(cardOf).filter(isActionCard);
  return parts.filter((part) => part.partOf === id).sort(oldestFirst);
}

/** Every attack that a card draws, its own first. Empty unless there are several. */
export function attacksIn(lead: Card): ActionCard[] {
  if (!isActionCard(lead)) return [];
  const parts = partsOf(lead).filter((part) => leadOf(part) === lead);
  return parts.length ? [lead, ...parts] : [];
}

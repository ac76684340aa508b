/**
 * Finds a card's replies. A reaction, a help or an order is a message of its own that points at the first card, which
 * shows them all.
 */
import type { Card, CardClass } from "../data/message/card.ts";
import { createdAt } from "../data/receipts.ts";
import { mayBeShown } from "./access.ts";
import { isRolling } from "./dice-animation.ts";
import { cardOf } from "./registry.ts";

/** Reply ids by first card, so that one action costs the same in a log of any length. */
let index: Map<string, Set<string>> | undefined;

function replyIds(): Map<string, Set<string>> {
  if (!index) {
    index = new Map();
    for (const message of game.messages) indexReply(message);
  }
  return index;
}

export function indexReply(message: ChatMessage.Implementation): void {
  const replyTo = cardOf(message)?.replyTo;
  if (replyTo && message.id) replyIds().set(replyTo, (replyIds().get(replyTo) ?? new Set()).add(message.id));
}

export function oldestFirst({ parent: a }: Card, { parent: b }: Card): number {
  return createdAt(a) - createdAt(b) || (a.id ?? "").localeCompare(b.id ?? "");
}

/** Every reply, the refused and those whose dice are still rolling included. */
export function allReplies(first: Card): Card[] {
  const id = first.parent.id ?? "";
  return [...(replyIds().get(id) ?? [])]
    .flatMap((replyId) => cardOf(game.messages.get(replyId)) ?? [])
    .filter((reply) => reply.replyTo === id && mayBeShown(reply))
    .sort(oldestFirst);
}

/** The replies of one class that count, oldest first. Check `canRead` before showing what one says. */
export function repliesTo<Model extends Card>(first: Card, model: CardClass<Model>): Model[] {
  return allReplies(first)
    .filter((reply): reply is Model => reply instanceof model)
    .filter((reply) => !isRolling(reply.parent));
}

/** The card that a reply answers, if it is still in the log. */
export function firstCardOf(reply: Card): Card | null {
  return cardOf(game.messages.get(reply.replyTo));
}

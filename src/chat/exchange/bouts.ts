/** Reads an exchange from its first card and the replies to it. */
import { beingOf } from "../../data/actor/being.ts";
import type { Card } from "../../data/message/card.ts";
import { OrderCard, type Answer, type Effect, type Opening, type Target } from "../../data/message/exchange.ts";
import { createdAt, receiptOf, type Deed, type Receipt } from "../../data/receipts.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { mayActFor } from "../access.ts";
import { readersOf } from "../post.ts";
import { allReplies } from "../thread.ts";

/** One target's part of an exchange. */
export interface Bout<Reply extends Answer = Answer> {
  target: Target;
  answer?: Reply;
  /** It has yet to answer. */
  waiting: boolean;
  /** The first card was changed after the answer, so nothing comes of it. */
  edited: boolean;
  effect: Effect | null;
}

/** Only someone who was shown a card could have pressed its buttons. */
export function couldReplyTo(first: Card, { parent: { author } }: Card): boolean {
  const { whisper } = readersOf(first);
  return !author || author.isGM || !whisper.length || whisper.includes(author.id);
}

export function boutsOf<Reply extends Answer>(first: Opening<Reply>): Bout<Reply>[] {
  const { answers } = first;
  const parts = new Map<string, { target: Target; answer?: Reply }>();
  const add = (target: Target): unknown => parts.has(target.uuid) || parts.set(target.uuid, { target });
  first.targets.forEach(add);
  for (const reply of allReplies(first)) {
    if (!couldReplyTo(first, reply)) continue;
    const part = parts.get(reply.actor.uuid);
    if (answers?.accepts(reply) && part && reply.status !== "refused") part.answer ??= reply;
    if (!(reply instanceof OrderCard) || !speaksFor(first, reply)) continue;
    if (reply.verb === "target") reply.targets.forEach(add);
    if (reply.verb !== "release") continue;
    for (const { uuid } of reply.targets) if (!parts.get(uuid)?.answer && !blowOn(first, uuid)) parts.delete(uuid);
  }
  return [...parts.values()].map(({ target, answer }) => {
    const edited = answer !== undefined && answer.seal !== answers?.sealFor(target);
    const waiting = answers !== undefined && !answer;
    return { target, answer, waiting, edited, effect: edited || waiting ? null : first.effectOn(target, answer) };
  });
}

/** Targets are the attacker's to choose. Those of an attacker since deleted stay on show. */
function speaksFor(first: Card, order: OrderCard): boolean {
  const { author } = order.parent;
  return author === first.parent.author || mayActFor(first.actor, author);
}

/** The deed of one target's part, whoever ends up taking it. */
export function blowDeed(first: Card, targetUuid: string): Deed {
  return { message: first.parent, verb: `blow ${targetUuid}` };
}

export function costDeed(move: Card): Deed {
  return { message: move.parent, verb: "cost" };
}

/** Whether a card is so old that an actor may have dropped its receipts. */
export function isForgotten(card: Card, uuid: string): boolean {
  return createdAt(card.parent) <= (beingOf(findActor(uuid))?.receiptsDroppedUntil ?? -1);
}

/** The receipt of a deed on an actor, done or undone. */
export function receiptOn(uuid: string, deed: Deed): Receipt | undefined {
  const being = beingOf(findActor(uuid));
  return being && createdAt(deed.message) > being.receiptsDroppedUntil ? receiptOf(being, deed) : undefined;
}

/** The change that stands for one target's part, on that target or on the attacker. */
export function blowOn(first: Card, targetUuid: string): { uuid: string; receipt: Receipt } | undefined {
  for (const uuid of [targetUuid, first.actor.uuid]) {
    const receipt = receiptOn(uuid, blowDeed(first, targetUuid));
    if (receipt && !receipt.undone) return { uuid, receipt };
  }
  return undefined;
}

export function digestOf({ kind, victim, sum, condition }: Effect): string {
  return derivedId(kind, victim.uuid, sum?.total ?? "", JSON.stringify(condition ?? null));
}

type Asker = User.Implementation | null;

/** Whoever takes an effect may apply it in any way. Whoever deals it may apply it whole or halved. */
export function mayApply(verb: string, { kind, source, victim }: Effect, user: Asker = game.user): boolean {
  if (kind === "rest") return verb === "apply" && Boolean(user?.isGM);
  if (verb === "heal") return kind === "damage" && mayActFor(victim, user);
  return (verb === "apply" || verb === "half") && (mayActFor(victim, user) || mayActFor(source.actor, user));
}

export function mayUndo(blow: { uuid: string; receipt: Receipt }, user: Asker = game.user): boolean {
  return mayActFor(blow, user) || (user !== null && game.messages.get(blow.receipt.by)?.author === user);
}

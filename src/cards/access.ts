import type { ActorRef, Card } from "../data/message/card.ts";
import { wasPostedByOwner } from "../data/past-owners.ts";
import { findActor } from "../platform/lookup.ts";

/**
 * Whether this user may read a card. Foundry shows a blind message without dice to its author, so that case is checked
 * here.
 */
export function canRead({ parent: message }: Card): boolean {
  const blindToMe = message.blind && message.whisper.length > 0 && !message.whisper.includes(game.user.id);
  return message.isContentVisible && !blindToMe;
}

/** Whether a user, by default the reader, may act for an actor that a card names. */
export function mayActFor(named: Pick<ActorRef, "uuid">, user: User.Implementation | null = game.user): boolean {
  if (!user) return false;
  return user.isGM || Boolean(findActor(named.uuid)?.testUserPermission(user, "OWNER"));
}

/** Anyone can write any message, so a card counts only if its author may act for its actor. */
export function isAuthentic(card: Card): boolean {
  return mayActFor(card.actor, card.parent.author);
}

export function wasAuthentic(card: Card): boolean {
  return isAuthentic(card) || wasPostedByOwner(card.parent, findActor(card.actor.uuid));
}

/** Whether the executor carried out a card, and its author has not edited it since. */
export function wasAccepted({ status, parent }: Card): boolean {
  return status === "done" && Boolean(game.users.get(parent._stats.lastModifiedBy ?? "")?.isGM);
}

/** An old card stays on show after its actor or author is deleted, though it can then change nothing. */
export function mayBeShown(card: Card): boolean {
  const lostItsActor = card.actor.uuid !== "" && !findActor(card.actor.uuid);
  return wasAuthentic(card) || lostItsActor || !card.parent.author;
}

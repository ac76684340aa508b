/** Finds the attacks that wait for a reaction. */
import { type ActionCard, isActionCard, type Target } from "../data/message/action.ts";
import { messagesWhere } from "../platform/live-index.ts";
import { findActor, playersOf } from "../platform/lookup.ts";
import { canRead, isAuthentic } from "./access.ts";
import { ageOf } from "./age.ts";
import { costReceiptRef, receiptOn } from "./applied.ts";
import { isRolling } from "./dice-animation.ts";
import { cardOf } from "./registry.ts";
import { oldestFirst } from "./replies.ts";
import { validResultsOf } from "./target-results.ts";

/** An older card was left as it is on purpose. Its buttons still work, but nothing chases it. */
const RECENT_MS = 60 * 60_000;
const MOST_RECENT = 30;

function isRecent(message: ChatMessage.Implementation): boolean {
  return ageOf(message) < RECENT_MS;
}

const actionMessages = messagesWhere((message) => isActionCard(cardOf(message)) && isRecent(message));

/** The latest action cards of the last hour, oldest first. */
export function recentActions(): ActionCard[] {
  return actionMessages().filter(isRecent).map(cardOf).filter(isActionCard).sort(oldestFirst).slice(-MOST_RECENT);
}

export interface OwedReaction {
  card: ActionCard;
  target: Target;
}

/** A GM owns everyone, but answers only for those who have no player online. */
function answersFor({ uuid }: Target): boolean {
  const actor = findActor(uuid);
  if (!actor?.isOwner) return false;
  return !game.user.isGM || !playersOf(actor).some(({ active }) => active);
}

function stands(card: ActionCard): boolean {
  const isTakenBack = receiptOn(card.actor.uuid, costReceiptRef(card))?.undone;
  return card.status !== "refused" && !isTakenBack && isAuthentic(card);
}

/** The reactions that this user owes, oldest first. */
export function waitingOnUser(): OwedReaction[] {
  return recentActions()
    .filter((card) => card.canFail && canRead(card) && !isRolling(card.parent) && stands(card))
    .flatMap((card) =>
      validResultsOf(card).flatMap(({ waiting, target }) => (waiting && answersFor(target) ? { card, target } : [])),
    );
}

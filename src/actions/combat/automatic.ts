/**
 * What the executor does for an action card that nobody has to click: it posts the reactions and the order that people
 * would have posted. Their ids are derived, so a second tab or a second run posts nothing new.
 */
import { isAuthentic } from "../../cards/access.ts";
import { canApply, receiptOn, targetReceiptRef } from "../../cards/applied.ts";
import { isRolling } from "../../cards/dice-animation.ts";
import { isPaid, ownReceipt, ownResultsOf, usesIn } from "../../cards/own-results.ts";
import { cardOf } from "../../cards/registry.ts";
import { firstCardOf, repliesTo } from "../../cards/replies.ts";
import { type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import { recentActions } from "../../cards/waiting.ts";
import { type ActionCard, isActionCard, OrderCard } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import { LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RiftAttackCard } from "../../data/message/rift-attack.ts";
import { execute, isExecutor } from "../../platform/executor.ts";
import { isOn } from "../../platform/play-settings.ts";
import { refusalOf } from "../../rules/index.ts";
import { luaAnswers } from "./lua-defend.ts";
import { applyUnasked } from "./orders.ts";
import { answerUnasked, isPayingForReaction } from "./reactions.ts";
import { riftAnswers } from "./rift-react.ts";

/** The ids of the cards with a target who was still paying for an earlier reaction. */
const postponed = new Set<string>();

function isUnderWay(card: Card): boolean {
  return card.status === "pending" || isRolling(card.parent);
}

/** Whether anyone, the executor included, has already asked to apply or undo a result. */
function wasOrdered(action: ActionCard, { target, outcomes }: TargetResult): boolean {
  const names = ({ verb, targets }: OrderCard): boolean =>
    verb !== "target" && verb !== "release" && targets.some(({ uuid }) => uuid === target.uuid);
  const ref = targetReceiptRef(action, target.uuid);
  return repliesTo(action, OrderCard).some(names) || outcomes.some(({ victim }) => receiptOn(victim.uuid, ref));
}

/** A hit that does nothing to its target may still do something for its user. */
function hasOwnResultsOnly(action: ActionCard, results: readonly TargetResult[]): boolean {
  return usesIn(action, results).some(
    (use) =>
      use.hit &&
      use.results.every(({ waiting, outcomes }) => !waiting && outcomes.length === 0) &&
      ownResultsOf(use.card).some((own) => own.needsHit && !ownReceipt(use.card, own)),
  );
}

async function applyWhatIsKnown(action: ActionCard): Promise<void> {
  const results = targetResultsOf(action);
  if (results.some(({ reaction }) => reaction && isUnderWay(reaction))) return;
  // L22: one target's wound would tell the others what the attack rolled.
  if (action instanceof LuaTechniqueCard && action.veiled && results.some(({ waiting }) => waiting)) return;
  const due = results.filter((result) => canApply(action, result) && !wasOrdered(action, result));
  if (due.length > 0 || hasOwnResultsOnly(action, results)) await applyUnasked(action, due);
}

async function playOut(id: string): Promise<void> {
  postponed.delete(id);
  const action = cardOf(game.messages.get(id));
  if (!isActionCard(action) || isUnderWay(action) || action.status === "refused" || !isAuthentic(action)) return;
  // A card whose facts make no sense says so itself, and one that is unpaid has been taken back.
  if (refusalOf(() => targetResultsOf(action)) || !isPaid(action)) return;
  if (action.automatic.reacts) {
    if (targetResultsOf(action).some(({ waiting, target }) => waiting && isPayingForReaction(target)))
      postponed.add(id);
    if (action instanceof RiftAttackCard) await answerUnasked(riftAnswers(action));
    if (action instanceof LuaTechniqueCard) await answerUnasked(luaAnswers(action));
  }
  if (action.automatic.applies && isOn("applyAtOnce")) await applyWhatIsKnown(action);
}

function schedule(id: string): void {
  execute(() => playOut(id), { once: `play out ${id}` });
}

function scheduleIfAutomatic(card: Card | null): void {
  if (isActionCard(card) && (card.automatic.reacts || card.automatic.applies)) schedule(card.parent.id ?? "");
}

/** Call it on every client when a card's dice have stopped, and when its steps have run. */
export function playOutAfter(card: Card): void {
  scheduleIfAutomatic(card.replyTo ? firstCardOf(card) : card);
  if (card.role === "reaction" && isExecutor()) for (const id of postponed) schedule(id);
}

/** For a GM who arrives after a player has attacked. */
export function playOutRecentCards(): void {
  recentActions().forEach(scheduleIfAutomatic);
}

/** Reads any action card, with its reactions and its receipts, into facts. */
import { costReceiptRef, drainReceiptRef, receiptOn, targetReceiptRef } from "../../cards/applied.ts";
import { isCharged, ownResultsOf } from "../../cards/own-results.ts";
import { type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import type { ActionCard, CombatCard } from "../../data/message/action.ts";
import type { ActorRef } from "../../data/message/card.ts";
import type { Receipt } from "../../data/receipts.ts";
import type { ChangeFact, Fact } from "../../rules/playtest/record.ts";
import { type Cast, shortId } from "./cast.ts";
import { hasForgotten, marked, type Part, receiptFact } from "./parts.ts";
import { actionRoll, attackRoll } from "./roll-facts.ts";

function effectOf(source: CombatCard, victim: ActorRef, receipt: Receipt | undefined, cast: Cast): ChangeFact[] {
  const cause = { who: cast.idOf(victim), by: cast.idOf(source.actor), ability: source.title };
  return receiptFact({ cause: "effect", ...cause }, receipt);
}

/** Whether a result was applied, and then all of it was undone. */
function wasUndone(action: ActionCard, { target, outcomes }: TargetResult): boolean {
  const ref = targetReceiptRef(action, target.uuid);
  const receipts = outcomes.flatMap(({ victim }) => receiptOn(victim.uuid, ref) ?? []);
  return receipts.length > 0 && receipts.every(({ undone }) => undone);
}

/** A use, its price and what it did to its user. A use whose price stays paid counts, even if its results were undone. */
function usePart(card: CombatCard, isUndone: boolean, cast: Cast, rolls: Fact[] = []): Part {
  const { actor, title: ability } = card;
  const who = cast.idOf(actor);
  const paid = receiptOn(actor.uuid, costReceiptRef(card));
  const stands = paid ? !paid.undone : !isUndone && !(isCharged(card) && card.status === "refused");
  const facts: Fact[] = [
    { type: "use", who, ability },
    ...(isUndone ? [] : rolls),
    ...receiptFact({ cause: "cost", who, by: who, ability }, paid),
    ...ownResultsOf(card).flatMap(({ ref, outcome }) =>
      outcome ? effectOf(card, actor, receiptOn(actor.uuid, ref), cast) : [],
    ),
  ];
  const key = card.role === "action" ? "use" : shortId(actor.uuid, "use");
  return { key, facts: stands ? marked(facts, [card]) : [], isPartial: hasForgotten(actor.uuid, card) };
}

function resultPart(action: ActionCard, result: TargetResult, cast: Cast): Part {
  const { target, reaction, outcomes } = result;
  const rolls = wasUndone(action, result) ? [] : attackRoll(action, result, cast);
  const changes = outcomes.flatMap(({ source, victim, drain }) => [
    ...effectOf(source, victim, receiptOn(victim.uuid, targetReceiptRef(action, target.uuid)), cast),
    ...(drain
      ? effectOf(source, source.actor, receiptOn(source.actor.uuid, drainReceiptRef(action, target.uuid)), cast)
      : []),
  ]);
  const facts = [...rolls.map((roll) => ({ ...roll, ability: action.title })), ...changes];
  return {
    key: shortId(target.uuid),
    facts: marked(facts, [action, reaction], [target.uuid]),
    isPartial: [target, ...outcomes.map(({ victim }) => victim)].some(({ uuid }) => hasForgotten(uuid, action)),
  };
}

/** A weapon that only parries stores no ability. It is not counted as used, which would thin its damage out. */
function isUse(reaction: CombatCard): boolean {
  return reaction.rolled.ability.name !== "" || isCharged(reaction);
}

export function actionParts(action: ActionCard, cast: Cast): Part[] {
  // A rest names no actor, and what it gives back is nobody's healing.
  if (!action.actor.uuid) return [];
  const results = targetResultsOf(action).filter(({ fault }) => !fault);
  const isUndone = results.length > 0 && results.every((result) => wasUndone(action, result));
  const rolls = actionRoll(action, cast).map((roll) => ({ ...roll, ability: action.title }));
  const use = usePart(action, isUndone, cast, rolls);
  const perTarget = results.flatMap((result) => [
    resultPart(action, result, cast),
    ...(result.reaction && isUse(result.reaction) ? [usePart(result.reaction, wasUndone(action, result), cast)] : []),
  ]);
  // Once a use is taken back, so are its misses, which have no receipt of their own.
  const isTakenBack = use.facts.length === 0;
  const kept = ({ type }: Fact): boolean => !isTakenBack || type !== "roll";
  return [use, ...perTarget.map((part) => ({ ...part, facts: part.facts.filter(kept) }))];
}

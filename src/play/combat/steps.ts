/**
 * Works out the executor's steps for action cards, reactions and orders. Every amount comes from the action and its
 * reactions.
 */
import { mayActFor, mayBeShown } from "../../cards/access.ts";
import {
  type Applied,
  appliedTo,
  askerOf,
  costReceiptRef,
  drainReceiptRef,
  mayApply,
  mayUndo,
  standingOn,
  targetReceiptRef,
} from "../../cards/applied.ts";
import {
  type ActionUse,
  findClock,
  isCharged,
  isPaid,
  mayApplyOwn,
  mayTakeBack,
  mayUndoOwn,
  type OwnResult,
  ownResultsOf,
  usesIn,
} from "../../cards/own-results.ts";
import type { Step } from "../../cards/registry.ts";
import { firstCardOf, repliesTo } from "../../cards/replies.ts";
import { couldReplyTo, digestOf, type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import {
  type ActionCard,
  type ActorOutcome,
  APPLY_VERBS,
  type CombatCard,
  isActionCard,
  OrderCard,
  type Target,
} from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import type { RestCard } from "../../data/message/rest.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { healsFromAfar } from "../dying/obstacles.ts";
import { isDue } from "../vitals.ts";
import { matchesSheet } from "./audit.ts";
import { undoActorChange } from "./change-actor.ts";
import { applyOutcome, applyOwn, conditionId, drain, pay, requireFighter, undoOwn } from "./changes.ts";

/** `changes` is the actor that the step writes to, or null for what only a GM can do. */
function step(changes: Actor.Implementation | null, run: () => unknown): Step {
  return { changes, run: async () => void (await run()) };
}

function actionOf(reply: Card): ActionCard {
  const action = firstCardOf(reply);
  if (isActionCard(action) && mayBeShown(action) && couldReplyTo(action, reply)) return action;
  throw new Refusal("FL.ActionCard.Refusal.cardGone");
}

function holderOf(card: CombatCard, { outcome, clock }: OwnResult): Actor.Implementation | null {
  if (clock) return findClock(clock.name)?.parent ?? null;
  return outcome.summons ? null : findActor(card.actor.uuid);
}

/** L22: a cost is paid once, hit or miss. */
function costSteps(card: CombatCard, order?: OrderCard): Step[] {
  const actor = findActor(card.actor.uuid);
  return actor && isCharged(card) ? [step(actor, () => pay(card, order))] : [];
}

/** What an ability does for its user and to the scene needs no click: it follows the payment, or the first hit. */
function ownSteps(card: CombatCard, hit: boolean, order?: OrderCard): Step[] {
  const asker = askerOf(card, order);
  return ownResultsOf(card)
    .filter((result) => (hit || !result.needsHit) && mayApplyOwn(card, result, asker))
    .map((result) => step(holderOf(card, result), () => isPaid(card) && applyOwn(card, result, order)));
}

/** What a blind roll does for its user would show them its result, so it waits for the GM's click. */
export function useSteps(card: CombatCard): Step[] {
  const isSecret =
    card.parent.blind && card.role !== "reaction" && card.rolled.dice.some(({ faces }) => faces.length > 0);
  return [...costSteps(card), ...(isSecret ? [] : ownSteps(card, false))];
}

/** If two reactions arrive together, only the one that counts is paid for. */
export function reactionSteps(reaction: CombatCard): Step[] {
  if (!isCharged(reaction)) return [];
  return targetResultsOf(actionOf(reaction)).some((result) => result.reaction === reaction) ? useSteps(reaction) : [];
}

/** A rest takes effect as it is posted. */
export function restSteps(card: RestCard): Step[] {
  return targetResultsOf(card).flatMap(({ target: { uuid }, outcomes }) => {
    const application = { ref: targetReceiptRef(card, uuid), key: uuid, verb: "apply" } as const;
    return outcomes.map((outcome) => step(findActor(uuid), () => applyOutcome(outcome, application)));
  });
}

/** Refuses what a player's order may not do. Returns false if the card is unpaid, which its own step reports. */
function isAllowed(action: ActionCard, target: Target, outcome: ActorOutcome, order: OrderCard): boolean {
  const { source, victim } = outcome;
  const author = askerOf(source, order);
  const request = { ...targetReceiptRef(action, target.uuid), askedBy: order.parent };
  if (!isDue(requireFighter(victim), request)) return true;
  if (!order.seen.includes(digestOf(outcome))) throw new Refusal("FL.ActionCard.Refusal.changed");
  if (author?.isGM) return true;
  const tooFar = outcome.healing && healsFromAfar(source.actor, victim);
  if (tooFar) throw tooFar;
  if (!mayActFor(victim, author) && !matchesSheet(source, action, target)) {
    throw new Refusal("FL.ActionCard.Refusal.mismatch", { name: source.actor.name });
  }
  return Boolean(source.parent.author?.isGM) || isPaid(source);
}

/** Half and Heal are for the first outcome of a result. With Heal, nothing else of it happens. */
function resultSteps(action: ActionCard, { target, outcomes }: TargetResult, order: OrderCard): Step[] {
  const [first] = outcomes;
  if (!first) throw new Refusal("FL.ActionCard.Refusal.changed");
  const { verb } = order;
  if (!isOneOf(APPLY_VERBS, verb) || !mayApply(verb, first, order.parent.author)) {
    throw new Refusal("FL.Refusal.notOwner", { name: first.victim.name });
  }
  const ref = targetReceiptRef(action, target.uuid);
  return (verb === "heal" ? [first] : outcomes).flatMap((outcome) => {
    const application = { ref, key: target.uuid, verb: outcome === first ? verb : "apply", order } as const;
    const apply = (): unknown => isAllowed(action, target, outcome, order) && applyOutcome(outcome, application);
    const drains = outcome.drain > 0 && verb !== "heal";
    return [
      step(findActor(outcome.victim.uuid), apply),
      ...(drains ? [step(findActor(outcome.source.actor.uuid), () => drain(action, target, outcome, order))] : []),
    ];
  });
}

/** An automatic order that a slow tab posts late must not overturn an undo. */
function isOverruled(action: ActionCard, order: OrderCard, { uuid }: Target): boolean {
  const undoes = ({ verb, targets }: OrderCard): boolean => verb === "undo" && targets.some((one) => one.uuid === uuid);
  return order.automatic && repliesTo(action, OrderCard).some(undoes);
}

function applySteps(action: ActionCard, order: OrderCard): Step[] {
  const results = targetResultsOf(action);
  const named = new Set(order.targets.flatMap((target) => (isOverruled(action, order, target) ? [] : target.uuid)));
  const isNamed = ({ target }: TargetResult): boolean => named.has(target.uuid);
  const onTargets = results.filter(isNamed).flatMap((result) => resultSteps(action, result, order));
  // An order that names no target is for the abilities' own results, of which each owner may ask for theirs.
  const uses = usesIn(action, results).filter((use) =>
    order.targets.length ? use.results.some(isNamed) : mayActFor(use.card.actor, order.parent.author),
  );
  return [
    // Undo gave the Energia back, so a click that applies again takes it again.
    ...uses.flatMap(({ card }) => (order.automatic ? [] : costSteps(card, order))),
    ...onTargets,
    ...uses.flatMap(({ card, hit }) => ownSteps(card, hit && order.verb !== "heal", order)),
  ];
}

function undoResultSteps(action: ActionCard, { uuid, name }: Target, order: OrderCard): Step[] {
  const applied = appliedTo(action, uuid);
  const drained = standingOn([uuid, action.actor.uuid], drainReceiptRef(action, uuid));
  if (!applied.every((one) => mayUndo(one, order.parent.author))) {
    throw new Refusal("FL.ActionCard.Refusal.gmUndoes", { name });
  }
  const undo = ({ uuid: holder, ref }: Applied, given?: string[]): Promise<void> =>
    undoActorChange(findActor(holder), { ...ref, askedBy: order.parent }, given);
  return [
    ...applied.map((one) => step(findActor(one.uuid), () => undo(one, [conditionId(action.parent, uuid)]))),
    ...drained.map((one) => step(findActor(one.uuid), () => appliedTo(action, uuid).length === 0 && undo(one))),
  ];
}

/**
 * What a hit gave the user goes when no result stands any longer. The rest of the use, and its price, go only if the
 * order also names all of its targets.
 */
function undoUseSteps(action: ActionCard, { card, results }: ActionUse, order: OrderCard): Step[] {
  const { author } = order.parent;
  const named = new Set(order.targets.map(({ uuid }) => uuid));
  const refunds = results.every(({ target }) => named.has(target.uuid)) && mayTakeBack(card, author);
  const isClear = (): boolean => results.every(({ target }) => appliedTo(action, target.uuid).length === 0);
  const own = ownResultsOf(card).filter((result) => (refunds || result.needsHit) && mayUndoOwn(card, result, author));
  const actor = findActor(card.actor.uuid);
  const refund = (): Promise<void> => undoActorChange(actor, { ...costReceiptRef(card), askedBy: order.parent });
  return [
    ...own.reverse().map((result) => step(holderOf(card, result), () => isClear() && undoOwn(card, result, order))),
    ...(refunds ? [step(actor, () => isClear() && refund())] : []),
  ];
}

function undoSteps(action: ActionCard, order: OrderCard): Step[] {
  const steps = [
    ...order.targets.flatMap((target) => undoResultSteps(action, target, order)),
    ...usesIn(action, targetResultsOf(action)).flatMap((use) => undoUseSteps(action, use, order)),
  ];
  const isKept =
    standingOn([action.actor.uuid], costReceiptRef(action)).length > 0 && !mayTakeBack(action, order.parent.author);
  if (steps.length === 0 && isKept) throw new Refusal("FL.ActionCard.Refusal.gmUndoes", { name: action.actor.name });
  return steps;
}

export function orderSteps(order: OrderCard): Step[] {
  if (order.verb === "target" || order.verb === "release") return [];
  return (order.verb === "undo" ? undoSteps : applySteps)(actionOf(order), order);
}

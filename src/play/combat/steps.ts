/**
 * Works out the executor's steps for action cards, reactions and orders. Every amount comes from the action and its
 * reactions.
 */
import { mayActFor, mayBeShown } from "../../cards/access.ts";
import type { Step } from "../../cards/registry.ts";
import { firstCardOf } from "../../cards/replies.ts";
import { appliedTo, couldReplyTo, digestOf, mayApply, mayUndo, targetResultsOf } from "../../cards/target-results.ts";
import { type ActionCard, type CombatCard, isActionCard, type OrderCard } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { applyEffect, pay, refundCost, undoEffect } from "./changes.ts";

function step(uuid: string, run: () => Promise<unknown>): Step {
  return { changes: findActor(uuid), run: async () => void (await run()) };
}

function actionOf(reply: Card): ActionCard {
  const action = firstCardOf(reply);
  if (isActionCard(action) && mayBeShown(action) && couldReplyTo(action, reply)) return action;
  throw new Refusal("FL.Exchange.Refusal.cardGone");
}

/** L22: a cost is paid once, hit or miss. */
export function costSteps(card: CombatCard, order?: OrderCard): Step[] {
  if (card.cost === undefined || !findActor(card.actor.uuid)) return [];
  return [step(card.actor.uuid, () => pay(card, order))];
}

/** If two reactions arrive together, only the one that counts is paid for. */
export function reactionSteps(reaction: CombatCard): Step[] {
  return targetResultsOf(actionOf(reaction)).some((result) => result.reaction === reaction) ? costSteps(reaction) : [];
}

/** For a card that takes effect as it is posted. */
export function immediateSteps(action: ActionCard): Step[] {
  return targetResultsOf(action).flatMap(({ target, effect }) =>
    effect ? step(target.uuid, () => applyEffect(action, target, effect)) : [],
  );
}

function applySteps(action: ActionCard, order: OrderCard): Step[] {
  const named = targetResultsOf(action).filter(({ target }) => order.targets.some(({ uuid }) => uuid === target.uuid));
  return named.flatMap(({ target, reaction, effect }) => {
    if (!effect || !order.seen.includes(digestOf(effect))) throw new Refusal("FL.Exchange.Refusal.changed");
    if (!mayApply(order.verb, effect, order.parent.author)) {
      throw new Refusal("FL.Refusal.notOwner", { name: effect.victim.name });
    }
    // Undo gave the Energia back, so applying again takes it again.
    const costs = [action, reaction].flatMap((card) => (card ? costSteps(card, order) : []));
    return [...costs, step(effect.victim.uuid, () => applyEffect(action, target, effect, order))];
  });
}

function undoSteps(action: ActionCard, order: OrderCard): Step[] {
  const { author } = order.parent;
  const steps = order.targets.flatMap(({ uuid, name }) => {
    const applied = appliedTo(action, uuid);
    if (applied && !mayUndo(applied, author)) throw new Refusal("FL.Refusal.notOwner", { name });
    return applied ? step(applied.uuid, () => undoEffect(action, uuid, order)) : [];
  });
  const refund = (card: CombatCard | undefined, uuids: string[]): Step[] => {
    if (card?.cost === undefined || !uuids.every((uuid) => order.targets.some((named) => named.uuid === uuid)))
      return [];
    const own = mayActFor(card.actor, author);
    return [step(card.actor.uuid, () => refundCost(card, order, { first: action, uuids, own }))];
  };
  const results = targetResultsOf(action);
  return [
    ...steps,
    ...results.flatMap(({ reaction, target }) => refund(reaction, [target.uuid])),
    ...refund(
      action,
      results.map(({ target }) => target.uuid),
    ),
  ];
}

export function orderSteps(order: OrderCard): Step[] {
  if (order.verb === "target" || order.verb === "release") return [];
  return (order.verb === "undo" ? undoSteps : applySteps)(actionOf(order), order);
}

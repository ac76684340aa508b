/** Applies and undoes what an action does to actors. Each change happens once. */
import { mayActFor } from "../../cards/access.ts";
import { appliedTo, costReceiptRef, receiptOn, targetReceiptRef } from "../../cards/target-results.ts";
import { type FighterData, fighterOf } from "../../data/actor/fighter.ts";
import type { ActionCard, CombatCard, Effect, OrderCard, Target } from "../../data/message/action.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { lua } from "../../rules/index.ts";
import { applyCondition, removeCondition } from "../conditions/apply.ts";
import { healsFromAfar } from "../dying/obstacles.ts";
import { changeOnce, isDue, isUndoable, undoOnce } from "../vitals.ts";
import { matchesSheet } from "./audit.ts";

export function requireFighter({ uuid, name }: Pick<ActorRef, "uuid" | "name">): FighterData {
  const fighter = fighterOf(findActor(uuid));
  if (!fighter) throw new Refusal("FL.Refusal.actorGone", { name });
  return fighter;
}

function conditionId(action: ActionCard, targetUuid: string): string {
  return derivedId(action.parent.id ?? "", targetUuid, "condition");
}

/**
 * Charges a card's Energia. If a GM posted or ordered it, it takes whatever Energia the actor has and refuses nobody.
 */
export async function pay(card: CombatCard, order?: OrderCard): Promise<void> {
  const { cost = 0, actor } = card;
  const overruled = card.parent.author?.isGM || order?.parent.author?.isGM;
  await changeOnce(requireFighter(actor), { ...costReceiptRef(card), askedBy: order?.parent }, (before) => {
    if (!overruled && lua.lifeState(before) !== "standing") {
      throw new Refusal("FL.Exchange.Refusal.fallen", { name: actor.name });
    }
    if (!overruled && !lua.canPay({ cost }, before)) {
      throw new Refusal("FL.Exchange.Refusal.cannotPay", { name: actor.name, need: cost });
    }
    return lua.changeVitals(before, { energia: -Math.max(0, cost) });
  });
}

/** Refunds a card's Energia once none of its results stands, if its owner asks or this order undid the last result. */
export async function refundCost(
  card: CombatCard,
  order: OrderCard,
  { first: action, uuids, own }: { first: ActionCard; uuids: string[]; own: boolean },
): Promise<void> {
  const fighter = fighterOf(findActor(card.actor.uuid));
  const undoneNow = uuids.some((uuid) =>
    [uuid, action.actor.uuid].some(
      (holder) => receiptOn(holder, targetReceiptRef(action, uuid))?.by === order.parent.id,
    ),
  );
  if (!fighter || !(own || undoneNow) || uuids.some((uuid) => appliedTo(action, uuid))) return;
  await undoOnce(fighter, { ...costReceiptRef(card), askedBy: order.parent });
}

/** A player may change an actor that they do not own only with a card that is paid for and matches their sheet. */
function requireMatchingSheet(action: ActionCard, target: Target, { source }: Effect): void {
  const paid = source.cost === undefined || receiptOn(source.actor.uuid, costReceiptRef(source))?.undone === false;
  if (!paid || !matchesSheet(source, action, target)) {
    throw new Refusal("FL.Exchange.Refusal.mismatch", { name: source.actor.name });
  }
}

function vitalsAfter(before: lua.FullVitals, { kind, sum }: Effect, verb?: string): lua.FullVitals {
  if (kind === "rest") return lua.rest(before);
  const whole = sum?.total ?? 0;
  const amount = verb === "half" ? lua.halve(whole) : whole;
  return lua.changeVitals(before, { vida: kind === "damage" && verb !== "heal" ? -amount : amount });
}

export async function applyEffect(
  action: ActionCard,
  target: Target,
  effect: Effect,
  order?: OrderCard,
): Promise<void> {
  const { source, victim, condition } = effect;
  const fighter = requireFighter(victim);
  const request = { ...targetReceiptRef(action, target.uuid), askedBy: order?.parent };
  if (order && !order.parent.author?.isGM && isDue(fighter, request)) {
    const tooFar = healsFromAfar(effect);
    if (tooFar) throw tooFar;
    if (!mayActFor(victim, order.parent.author)) requireMatchingSheet(action, target, effect);
  }
  await changeOnce(fighter, request, (before) => vitalsAfter(before, effect, order?.verb));
  // The condition comes after the Vida, because it may change the maximum. It is also applied if an interrupted step
  // runs again.
  const isOurs = order && order.verb !== "heal" && appliedTo(action, target.uuid)?.receipt.by === order.parent.id;
  if (!condition || !isOurs) return;
  const options = { id: conditionId(action, target.uuid), payer: source.actor.uuid, img: source.img };
  await applyCondition(fighter.parent, condition, options);
}

export async function undoEffect(action: ActionCard, targetUuid: string, order: OrderCard): Promise<void> {
  const holder = findActor(appliedTo(action, targetUuid)?.uuid);
  const request = { ...targetReceiptRef(action, targetUuid), askedBy: order.parent };
  const before = fighterOf(holder);
  if (!before || !isUndoable(before, request)) return;
  await removeCondition(holder, conditionId(action, targetUuid));
  // Losing the condition may have rebuilt the actor's data.
  await undoOnce(fighterOf(holder) ?? before, request);
}

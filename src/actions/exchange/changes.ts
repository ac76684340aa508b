/** What an exchange does to actors. Each change happens once, and can be taken back. */
import { mayActFor } from "../../chat/access.ts";
import { blowDeed, blowOn, costDeed, receiptOn } from "../../chat/exchange/bouts.ts";
import { beingOf, type Being } from "../../data/actor/being.ts";
import type { ActorRef } from "../../data/message/card.ts";
import type { Effect, Move, Opening, OrderCard, Target } from "../../data/message/exchange.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { lua } from "../../rules/index.ts";
import { applyCondition, removeCondition } from "../conditions/apply.ts";
import { healsFromAfar } from "../dying/obstacles.ts";
import { changeOnce, isDue, isUndoable, undoOnce } from "../vitals.ts";
import { matchesSheet } from "./audit.ts";

export function requireBeing({ uuid, name }: Pick<ActorRef, "uuid" | "name">): Being {
  const being = beingOf(findActor(uuid));
  if (!being) throw new Refusal("FL.Refusal.actorGone", { name });
  return being;
}

function conditionId(first: Opening, targetUuid: string): string {
  return derivedId(first.parent.id ?? "", targetUuid, "condition");
}

/** Takes a move's Energia. A GM's word takes what there is, from anyone. */
export async function pay(move: Move, order?: OrderCard): Promise<void> {
  const { cost = 0, actor } = move;
  const overruled = move.parent.author?.isGM || order?.parent.author?.isGM;
  await changeOnce(requireBeing(actor), { ...costDeed(move), askedBy: order?.parent }, (before) => {
    if (!overruled && lua.lifeState(before) !== "standing") {
      throw new Refusal("FL.Exchange.Refusal.fallen", { name: actor.name });
    }
    if (!overruled && !lua.canPay({ cost }, before)) {
      throw new Refusal("FL.Exchange.Refusal.cannotPay", { name: actor.name, need: cost });
    }
    return lua.changeVitals(before, { energia: -Math.max(0, cost) });
  });
}

/** Returns a move's Energia once nothing that it did stands: at its owner's word, or with the last of it undone. */
export async function giveBack(
  move: Move,
  order: OrderCard,
  { first, uuids, own }: { first: Opening; uuids: string[]; own: boolean },
): Promise<void> {
  const being = beingOf(findActor(move.actor.uuid));
  const undoneNow = uuids.some((uuid) =>
    [uuid, first.actor.uuid].some((holder) => receiptOn(holder, blowDeed(first, uuid))?.by === order.parent.id),
  );
  if (!being || !(own || undoneNow) || uuids.some((uuid) => blowOn(first, uuid))) return;
  await undoOnce(being, { ...costDeed(move), askedBy: order.parent });
}

/** To change an actor that is not theirs, a player needs a card that their own sheet bears out, paid for. */
function requireProof(first: Opening, target: Target, { source }: Effect): void {
  const paid = source.cost === undefined || receiptOn(source.actor.uuid, costDeed(source))?.undone === false;
  if (!paid || !matchesSheet(source, first, target)) {
    throw new Refusal("FL.Exchange.Refusal.mismatch", { name: source.actor.name });
  }
}

function vitalsAfter(before: lua.FullVitals, { kind, sum }: Effect, verb?: string): lua.FullVitals {
  if (kind === "rest") return lua.rest(before);
  const whole = sum?.total ?? 0;
  const amount = verb === "half" ? lua.halve(whole) : whole;
  return lua.changeVitals(before, { vida: kind === "damage" && verb !== "heal" ? -amount : amount });
}

export async function land(first: Opening, target: Target, effect: Effect, order?: OrderCard): Promise<void> {
  const { source, victim, condition } = effect;
  const being = requireBeing(victim);
  const errand = { ...blowDeed(first, target.uuid), askedBy: order?.parent };
  if (order && !order.parent.author?.isGM && isDue(being, errand)) {
    const tooFar = healsFromAfar(effect);
    if (tooFar) throw tooFar;
    if (!mayActFor(victim, order.parent.author)) requireProof(first, target, effect);
  }
  await changeOnce(being, errand, (before) => vitalsAfter(before, effect, order?.verb));
  // After the Vida, which a condition's new maximum would distort; and also when an interrupted step runs again.
  const isOurs = order && order.verb !== "heal" && blowOn(first, target.uuid)?.receipt.by === order.parent.id;
  if (!condition || !isOurs) return;
  const options = { id: conditionId(first, target.uuid), payer: source.actor.uuid, img: source.img };
  await applyCondition(being.parent, condition, options);
}

export async function takeBack(first: Opening, targetUuid: string, order: OrderCard): Promise<void> {
  const holder = findActor(blowOn(first, targetUuid)?.uuid);
  const errand = { ...blowDeed(first, targetUuid), askedBy: order.parent };
  const before = beingOf(holder);
  if (!before || !isUndoable(before, errand)) return;
  await removeCondition(holder, conditionId(first, targetUuid));
  // Losing the condition may have rebuilt the actor's data.
  await undoOnce(beingOf(holder) ?? before, errand);
}

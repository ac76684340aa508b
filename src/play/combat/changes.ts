/** Pays for abilities, and applies what they do to actors and clocks. Each change happens once. */
import { costReceiptRef, drainReceiptRef, isStanding, receiptOn, targetReceiptRef } from "../../cards/applied.ts";
import { clockReceipt, findClock, type OwnResult } from "../../cards/own-results.ts";
import { recoveryAfter, whyUnavailable } from "../../data/actor/abilities.ts";
import { type FighterData, fighterOf } from "../../data/actor/fighter.ts";
import { spentChange, spentOn } from "../../data/actor/spent.ts";
import { conditionSpecOf } from "../../data/condition-spec.ts";
import type { ActionCard, ActorOutcome, ApplyVerb, CombatCard, OrderCard, Target } from "../../data/message/action.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { ConsumableCard } from "../../data/message/consumable.ts";
import type { ReceiptRef } from "../../data/receipts.ts";
import { callPreHook } from "../../platform/hooks.ts";
import { derivedId } from "../../platform/ids.ts";
import { documentName, findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { splitSecrets } from "../../rules/common/html.ts";
import { abilities, lua } from "../../rules/index.ts";
import { moveClockOnce, undoClockMove } from "../clocks/move-clock.ts";
import { conditionsEndedBy } from "../conditions/apply.ts";
import { spendingUse } from "../inventory/uses.ts";
import { changeIn, changeOnce, isDue } from "../vitals.ts";
import { type ActorChange, changeActor, type GivenCondition, undoActorChange } from "./change-actor.ts";
import { requireSummonSource, summon } from "./summons.ts";

export function requireFighter({ uuid, name }: Pick<ActorRef, "uuid" | "name">): FighterData {
  const fighter = fighterOf(findActor(uuid));
  if (!fighter) throw new Refusal("FL.Refusal.actorGone", { name });
  return fighter;
}

/** The id of a condition that an outcome gives. `key` is the target's UUID, or names one of the card's own results. */
export function conditionId({ id }: ChatMessage.Implementation, key: string, index = 0): string {
  return derivedId(id ?? "", key, index ? `condition ${index}` : "condition");
}

/**
 * Charges a card's Energia and counts its use. If a GM posted or ordered it, it takes whatever Energia the actor has
 * and refuses nobody.
 */
export async function pay(card: CombatCard, order?: OrderCard): Promise<void> {
  const { cost = 0, actor, itemId } = card;
  const { ability } = card.rolled;
  const fighter = requireFighter(actor);
  const overruled = card.parent.author?.isGM || order?.parent.author?.isGM;
  await changeActor(fighter, { ...costReceiptRef(card), askedBy: order?.parent }, (before) => {
    const { name } = actor;
    if (!overruled && card.cost !== undefined && lua.lifeState(before) !== "standing") {
      throw new Refusal("FL.ActionCard.Refusal.fallen", { name });
    }
    if (!overruled && !lua.canPay({ cost }, before)) {
      throw new Refusal("FL.ActionCard.Refusal.cannotPay", { name, need: cost });
    }
    if (!overruled && whyUnavailable(fighter, itemId, ability).length > 0) {
      throw new Refusal("FL.ActionCard.Refusal.unavailable", { name, ability: ability.name });
    }
    if (card instanceof ConsumableCard) {
      return { vitals: before, spent: spendingUse(fighter.parent, card, (order ?? card).parent) };
    }
    const spent = abilities.afterUse(ability, spentOn(fighter, itemId));
    const isLimited = Object.values(spent).some(Boolean) && fighter.parent.items.has(itemId);
    const vitals = lua.changeVitals(before, { energia: -Math.max(0, cost) });
    return { vitals, spent: spentChange(fighter, isLimited ? [[itemId, spent]] : []) };
  });
}

export interface Application {
  ref: ReceiptRef;
  /** What the ids of its conditions are derived from. */
  key: string;
  verb: ApplyVerb;
  order?: OrderCard;
}

/** The conditions that an outcome gives, less those that a module cancels. */
function conditionsGiven(
  fighter: FighterData,
  outcome: ActorOutcome,
  { ref, key, order }: Application,
): GivenCondition[] {
  const { source, victim, conditions, summons } = outcome;
  const isNew = isDue(fighter, { ...ref, askedBy: order?.parent });
  return conditions.flatMap((condition, index) => {
    if (isNew && !callPreHook("condition", fighter.parent, { name: condition.name })) return [];
    const text = victim.uuid === source.actor.uuid ? condition.text : splitSecrets(condition.text).open;
    const options = { id: conditionId(ref.message, key, index), payer: source.actor.uuid, img: source.img, summons };
    return { spec: { ...condition, text }, ...options };
  });
}

export async function applyOutcome(outcome: ActorOutcome, application: Application): Promise<void> {
  const { ref, verb, order } = application;
  const fighter = requireFighter(outcome.victim);
  const request = { ...ref, askedBy: order?.parent };
  if (outcome.summons) requireSummonSource(outcome.summons);
  const gives = verb === "heal" ? [] : conditionsGiven(fighter, outcome, application);
  const conditions = gives.map(({ spec }) => conditionSpecOf(spec));
  const plan = (before: lua.FullVitals): ActorChange => {
    const wasDead = Number(before.dead);
    if (outcome.rests) return { vitals: lua.rest(before), amounts: { wasDead }, spent: recoveryAfter(fighter, "rest") };
    const { damage, healing, energia } = abilities.amountsOf(outcome, verb);
    return {
      vitals: lua.changeVitals(before, { vida: healing - damage, energia }),
      damage: damage - healing,
      amounts: { damage, half: Number(verb === "half"), heal: Number(verb === "heal"), wasDead },
      ends: verb === "heal" ? [] : conditionsEndedBy(fighter.parent, { ...outcome, conditions }),
    };
  };
  const receipt = await changeActor(fighter, request, plan, gives);
  if (receipt && outcome.summons) for (const { id } of gives) await summon(fighter.parent, id);
}

/** Heals an outcome's source by its share of the damage that this order did. L27: it never raises the fallen. */
export async function drain(
  action: ActionCard,
  target: Target,
  outcome: ActorOutcome,
  order: OrderCard,
): Promise<void> {
  const receipt = receiptOn(outcome.victim.uuid, targetReceiptRef(action, target.uuid));
  const fighter = fighterOf(findActor(outcome.source.actor.uuid));
  if (!fighter || !isStanding(receipt) || receipt.by !== order.parent.id) return;
  const done = { dealt: receipt.amounts.damage ?? 0, lost: Math.max(0, -changeIn(receipt).vida) };
  const vida = abilities.drained(outcome.drain, done, action.rolled.rules);
  await changeOnce(fighter, { ...drainReceiptRef(action, target.uuid), askedBy: order.parent }, (before) =>
    lua.changeVitals(before, { vida: before.vida > 0 ? vida : 0 }),
  );
}

export async function applyOwn(card: CombatCard, { ref, outcome, clock }: OwnResult, order?: OrderCard): Promise<void> {
  if (outcome) return applyOutcome(outcome, { ref, key: ref.verb, verb: "apply", order });
  const found = findClock(clock.name);
  if (!found) throw new Refusal("FL.ActionCard.Refusal.noClock", { name: documentName(clock.name) });
  const isSecret = card.parent.whisper.length > 0 || card.hiddenActors.length > 0;
  const cause = { by: "ability", name: isSecret ? "" : card.title } as const;
  await moveClockOnce(found, clockReceipt(found, ref).ref, clock.segments, cause);
}

export async function undoOwn(card: CombatCard, { ref, clock }: OwnResult, order: OrderCard): Promise<void> {
  if (!clock) return undoActorChange(findActor(card.actor.uuid), { ...ref, askedBy: order.parent });
  const found = findClock(clock.name);
  const move = found && clockReceipt(found, ref);
  if (found && move?.receipt) await undoClockMove(found, move.ref);
}

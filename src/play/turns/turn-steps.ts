/** The changes of a turn's start, each written with its receipt. */
import { receiptOn } from "../../cards/applied.ts";
import type { Step } from "../../cards/registry.ts";
import { repliesTo } from "../../cards/replies.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { type FighterData, fighterOf, luaFighterOf } from "../../data/actor/fighter.ts";
import { spentChange, spentOn } from "../../data/actor/spent.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { OrderCard } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import type { Regeneration, Tick, TurnCard } from "../../data/message/turn.ts";
import type { Receipt, ReceiptRef } from "../../data/receipts.ts";
import { callPreHook } from "../../platform/hooks.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { oneOf } from "../../rules/common/check.ts";
import { abilities, dice, durations, lua } from "../../rules/index.ts";
import { type ActorChange, changeActor, undoActorChange } from "../combat/change-actor.ts";
import { changeIn } from "../vitals.ts";

type Actor = Actor.Implementation;

export function afterTick(tick: Tick): durations.RunningDuration & { ended: boolean } {
  return durations.tickDuration({ ...tick, type: oneOf(durations.DURATION_TYPES, tick.type, "duration") }, tick.face);
}

export function regenerated({ formula, faces }: Regeneration): number {
  return formula ? Math.max(0, dice.total(formula, faces)) : 0;
}

export function turnReceiptRef({ parent: message }: TurnCard): ReceiptRef {
  return { message, verb: "turn" };
}

/** The condition that a tick is for, unless its duration no longer stands as given. */
function conditionAt(
  actor: Actor,
  { itemId, type }: Tick,
  { die, filled }: Pick<Tick, "die" | "filled">,
): ConditionData | null {
  const condition: object | undefined = actor.items.get(itemId)?.system;
  if (!(condition instanceof ConditionData)) return null;
  const { duration } = condition;
  return duration.type === type && duration.die === die && duration.filled === filled ? condition : null;
}

/** Advances a duration that goes on, unless someone edited it while the dice were rolling. */
async function moveDuration(card: TurnCard, actor: Actor, tick: Tick): Promise<void> {
  const lastTurn = card.parent.id ?? "";
  const { die, filled, ended } = afterTick(tick);
  if (!ended && die === tick.die && filled === tick.filled) return;
  const counter = counterOf(actor);
  if (counter && counter.lastTurn !== lastTurn && counter.die === tick.die) {
    await actor.update({ system: { die: ended ? 0 : die, lastTurn } });
  }
  const condition = ended ? null : conditionAt(actor, tick, tick);
  if (condition && condition.lastTurn !== lastTurn) {
    await condition.parent.update({ system: { duration: { die, filled }, lastTurn } });
  }
}

async function moveDurationBack(actor: Actor, tick: Tick): Promise<void> {
  const after = afterTick(tick);
  const { die, filled } = tick;
  if (counterOf(actor)?.die === (after.ended ? 0 : after.die)) await actor.update({ system: { die, lastTurn: "" } });
  const condition = after.ended ? null : conditionAt(actor, tick, after);
  await condition?.parent.update({ system: { duration: { die, filled }, lastTurn: "" } });
}

function asChange({ resource, amount }: { resource: string; amount: number }): abilities.ResourceChange {
  return { resource: resource === "vida" ? "vida" : "energia", amount };
}

/** L26, L27, R24: regeneration or the death window, then each change per turn, then each Condição Ativa's cost. */
function planTurn(card: TurnCard, fighter: FighterData, before: lua.FullVitals): ActorChange {
  const rolled = { vida: regenerated(card.vida), energia: regenerated(card.energia) };
  // Someone who fell while the dice rolled did not start this turn inside the window.
  const started =
    card.window || before.vida > 0
      ? lua.startTurn(before, rolled, houseRules())
      : lua.changeVitals(before, { energia: rolled.energia });
  if (started.dead && !before.dead && !callPreHook("death", fighter.parent)) started.dead = false;
  const { changes, paid, total } = abilities.settleTurn(
    {
      vida: { value: started.vida, max: started.maxVida },
      energia: { value: started.energia, max: started.maxEnergia },
    },
    card.perTurn.map(({ resource, formula, faces }) => asChange({ resource, amount: dice.total(formula, faces) })),
    card.upkeep.map(asChange),
  );
  const waits = card.waits.map(({ itemId, face, recharge }): [string, abilities.Spent] => {
    const spent = spentOn(fighter, itemId);
    return [itemId, spent.recharge === recharge ? abilities.afterTurnStart(spent, face) : spent];
  });
  const runOut = card.ticks.filter((tick) => afterTick(tick).ended);
  return {
    vitals: lua.changeVitals(started, total),
    amounts: {
      turn: 1,
      regeneratedVida: started.vida - before.vida,
      regeneratedEnergia: started.energia - before.energia,
      ...Object.fromEntries(changes.map((amount, index) => [`perTurn${index}`, amount])),
      ...Object.fromEntries(
        card.upkeep.map(({ resource }, index) => [`unpaid${index}`, Number(resource !== "" && !paid[index])]),
      ),
    },
    spent: spentChange(fighter, waits),
    ends: runOut.flatMap((tick) => conditionAt(fighter.parent, tick, tick)?.parent ?? []),
  };
}

function unpaidRef({ parent: message }: TurnCard, index: number): ReceiptRef {
  return { message, verb: `unpaid ${index}` };
}

/** Resolves to what the card keeps for display. */
async function applyTurn(
  card: TurnCard,
  actor: Actor,
  askedBy?: ChatMessage.Implementation,
): Promise<object | undefined> {
  const fighter = fighterOf(actor);
  const request = { ...turnReceiptRef(card), askedBy };
  const receipt = fighter && (await changeActor(fighter, request, (before) => planTurn(card, fighter, before)));
  if (fighter && !receipt) return undefined;
  for (const tick of card.ticks) await moveDuration(card, actor, tick);
  if (!receipt) return undefined;
  for (const [index, { bearer, itemId }] of card.upkeep.entries()) {
    const holder = receipt.amounts[`unpaid${index}`] ? fighterOf(findActor(bearer.uuid)) : null;
    const ends = holder?.parent.items.filter(({ id }) => id === itemId);
    if (holder) await changeActor(holder, { ...unpaidRef(card, index), askedBy }, (vitals) => ({ vitals, ends }));
  }
  const { regeneratedVida: vida, regeneratedEnergia: energia } = receipt.amounts;
  return { result: { vida, energia, died: changeIn(receipt).died, dyingTurns: luaFighterOf(actor)?.dyingTurns ?? 0 } };
}

async function undoTurn(card: TurnCard, actor: Actor, askedBy: ChatMessage.Implementation): Promise<void> {
  await undoActorChange(actor, { ...turnReceiptRef(card), askedBy });
  for (const tick of card.ticks) await moveDurationBack(actor, tick);
  for (const [index, { bearer }] of card.upkeep.entries()) {
    await undoActorChange(findActor(bearer.uuid), { ...unpaidRef(card, index), askedBy });
  }
}

/**
 * Whether a turn's start stands and can be undone, or was undone and can be applied again. Null if neither, as when a
 * later turn has moved the same durations.
 */
export function turnState(card: TurnCard): "applied" | "undone" | null {
  const actor = findActor(card.actor.uuid);
  const counter = counterOf(actor);
  if (counter) {
    if (counter.lastTurn === card.parent.id) return "applied";
    const wasUndone = repliesTo(card, OrderCard).some(({ status }) => status === "done");
    return wasUndone && counter.lastTurn === "" && counter.die === card.ticks[0]?.die ? "undone" : null;
  }
  const receipt = receiptOn(card.actor.uuid, turnReceiptRef(card));
  // A turn stored in format 1 did not record the conditions that it ended.
  if (!receipt?.amounts.turn) return null;
  const isLater = ({ at, undone, amounts }: Receipt): boolean => Boolean(amounts.turn) && !undone && at > receipt.at;
  if (Object.values(fighterOf(actor)?.receipts ?? {}).some(isLater)) return null;
  return receipt.undone ? "undone" : "applied";
}

function requireByGM(...cards: Card[]): void {
  if (cards.some(({ parent }) => !parent.author?.isGM)) throw new Refusal("FL.Refusal.gmOnly");
}

export function turnSteps(card: TurnCard): Step[] {
  requireByGM(card);
  const actor = findActor(card.actor.uuid);
  return actor ? [{ changes: actor, run: () => applyTurn(card, actor) }] : [];
}

export function turnOrderSteps(card: TurnCard, order: OrderCard): Step[] {
  requireByGM(card, order);
  const actor = requireActor(card.actor);
  if (!turnState(card)) throw new Refusal("FL.Turn.notLatest", { name: card.actor.name });
  const run = async (): Promise<undefined> => {
    if (order.verb === "undo") return void (await undoTurn(card, actor, order.parent));
    const system = await applyTurn(card, actor, order.parent);
    if (system) await card.parent.update({ system });
  };
  return [{ changes: actor, run }];
}

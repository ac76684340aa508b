/** The changes of a turn's start, each written with its receipt. */
import { luaBeingOf } from "../../data/actor/being.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { ConditionData } from "../../data/item/condition.ts";
import type { Regeneration, Tick, TurnCard } from "../../data/message/turn.ts";
import { receiptOf } from "../../data/receipts.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { oneOf } from "../../rules/common/check.ts";
import { dice, durations, lua } from "../../rules/index.ts";
import { changeIn, changeOnce } from "../vitals.ts";

type Actor = Actor.Implementation;

export function afterTick(tick: Tick): durations.RunningDuration & { ended: boolean } {
  return durations.tickDuration({ ...tick, type: oneOf(durations.DURATION_TYPES, tick.type, "duration") }, tick.face);
}

export function regenerated({ formula, faces }: Regeneration): number {
  return formula ? Math.max(0, dice.total(formula, faces)) : 0;
}

/** A duration that someone changed while the dice rolled keeps their change. */
export async function moveDuration(card: TurnCard, actor: Actor, tick: Tick): Promise<undefined> {
  const lastTurn = card.parent.id ?? "";
  const { die, filled, ended } = afterTick(tick);
  const moves = ended || die !== tick.die || filled !== tick.filled;
  const counter = counterOf(actor);
  if (moves && counter && counter.lastTurn !== lastTurn && counter.die === tick.die) {
    await actor.update({ system: { die: ended ? 0 : die, lastTurn } });
  }
  const condition: object | undefined = actor.items.get(tick.itemId)?.system;
  if (!moves || !(condition instanceof ConditionData) || condition.lastTurn === lastTurn) return;
  const { duration, parent: item } = condition;
  if (duration.type !== tick.type || duration.die !== tick.die || duration.filled !== tick.filled) return;
  await (ended ? item.delete() : item.update({ system: { duration: { die, filled }, lastTurn } }));
}

/** L26, L27. */
export async function moveVitals(card: TurnCard, actor: Actor): Promise<object | undefined> {
  const being = luaBeingOf(actor);
  if (!being) return undefined;
  const deed = { message: card.parent, verb: "turn" };
  const rolled = { vida: regenerated(card.vida), energia: regenerated(card.energia) };
  // Someone who fell while the dice rolled did not start this turn inside the window.
  await changeOnce(being, deed, (before) =>
    card.window || before.vida > 0
      ? lua.startTurn(before, rolled, houseRules())
      : lua.changeVitals(before, { energia: rolled.energia }),
  );
  const after = luaBeingOf(actor) ?? being;
  const receipt = receiptOf(after, deed);
  return receipt && { result: { ...changeIn(receipt), dyingTurns: after.dyingTurns } };
}

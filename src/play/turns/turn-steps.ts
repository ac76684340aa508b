/** The changes of a turn's start, each written with its receipt. */
import type { Step } from "../../cards/registry.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { ConditionData } from "../../data/item/condition.ts";
import type { Regeneration, Tick, TurnCard } from "../../data/message/turn.ts";
import { receiptOf } from "../../data/receipts.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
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

/** Advances a duration, unless someone edited it while the dice were rolling. */
async function moveDuration(card: TurnCard, actor: Actor, tick: Tick): Promise<undefined> {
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

/** L26, L27: applies regeneration and advances the death window. */
async function moveVitals(card: TurnCard, actor: Actor): Promise<object | undefined> {
  const fighter = luaFighterOf(actor);
  if (!fighter) return undefined;
  const ref = { message: card.parent, verb: "turn" };
  const rolled = { vida: regenerated(card.vida), energia: regenerated(card.energia) };
  // Someone who fell while the dice rolled did not start this turn inside the window.
  await changeOnce(fighter, ref, (before) =>
    card.window || before.vida > 0
      ? lua.startTurn(before, rolled, houseRules())
      : lua.changeVitals(before, { energia: rolled.energia }),
  );
  const after = luaFighterOf(actor) ?? fighter;
  const receipt = receiptOf(after, ref);
  return receipt && { result: { ...changeIn(receipt), dyingTurns: after.dyingTurns } };
}

export function turnSteps(card: TurnCard): Step[] {
  if (!card.parent.author?.isGM) throw new Refusal("FL.Refusal.gmOnly");
  const actor = findActor(card.actor.uuid);
  if (!actor) return [];
  const steps = card.ticks.map((tick) => ({ changes: actor, run: () => moveDuration(card, actor, tick) }));
  if (!card.window && !card.vida.formula && !card.energia.formula) return steps;
  return [{ changes: actor, run: () => moveVitals(card, actor) }, ...steps];
}

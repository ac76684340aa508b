/** `game.system.api.conditions`. */
import { conditionSpecOf } from "../../data/condition-spec.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { Refusal } from "../../platform/refusal.ts";
import { oneOf } from "../../rules/check.ts";
import { durations } from "../../rules/index.ts";
import { applyCondition } from "./apply.ts";
import type { NewCounter } from "./create-counter.ts";

type Actor = Actor.Implementation;

interface Described {
  name?: string;
  text?: string;
  duration?: Partial<durations.DurationSpec>;
  modifiers?: { target: string; key?: string; formula?: string | number }[];
}

function checkActor(actor: unknown): Actor {
  if (actor instanceof Actor) return actor;
  throw new Refusal("FL.Condition.notActor", { value: String(actor) });
}

function specOf(condition: Described | Item.Implementation): durations.ConditionSpec {
  if (condition instanceof Item) {
    const system: object = condition.system;
    if (system instanceof ConditionData) return system.spec;
    throw new Refusal("FL.Condition.notCondition", { name: condition.name });
  }
  const { name = "", text = "", modifiers = [] } = condition;
  const duration = { ...durations.DEFAULT_DURATION, ...condition.duration };
  oneOf(durations.DURATION_TYPES, duration.type, "duration");
  const complete = modifiers.map(({ target, key = "", formula = "" }) => ({
    target: oneOf(durations.MODIFIER_TARGETS, target, "target"),
    key,
    formula: String(formula),
  }));
  return conditionSpecOf({ name, text, duration, modifiers: complete });
}

export const conditionsApi = {
  apply: async (actor: Actor, condition: Described | Item.Implementation, { payer }: { payer?: Actor } = {}) =>
    actor.items.get(await applyCondition(checkActor(actor), specOf(condition), { payer: payer?.uuid })),
  createCounter: async (options: NewCounter) => (await import("./create-counter.ts")).createCounter(options),
  runTurn: async (actor: Actor) => (await import("../turns/run-turn.ts")).runTurn(checkActor(actor)),
  rescue: async (fallen: Actor, options?: { rescuer?: Actor; skipDialog?: boolean }) =>
    (await import("../dying/rescue.ts")).rescue(checkActor(fallen), options),
  setDead: async (actor: Actor, dead = true) =>
    (await import("../dying/rule-death.ts")).setDead(checkActor(actor), dead),
};

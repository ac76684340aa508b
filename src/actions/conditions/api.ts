/** `game.system.api.conditions`. */
import { conditionSpecOf } from "../../data/condition-spec.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { Refusal } from "../../platform/refusal.ts";
import { oneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import { actorFrom, type ActorOrUuid } from "../macro-arguments.ts";
import { applyCondition } from "./apply.ts";
import type { NewCounter } from "./create-counter.ts";

interface Described {
  name?: string;
  text?: string;
  duration?: Partial<durations.DurationSpec>;
  modifiers?: { target: string; key?: string; formula?: string | number }[];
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
  async apply(given: ActorOrUuid, condition: Described | Item.Implementation, { payer }: { payer?: ActorOrUuid } = {}) {
    const actor = actorFrom(given);
    return actor.items.get(await applyCondition(actor, specOf(condition), { payer: payer && actorFrom(payer).uuid }));
  },
  createCounter: async (options: NewCounter) => (await import("./create-counter.ts")).createCounter(options),
  runTurn: async (actor: ActorOrUuid) => (await import("../turns/run-turn.ts")).runTurn(actorFrom(actor)),
  async rescue(fallen: ActorOrUuid, { rescuer, skipDialog }: { rescuer?: ActorOrUuid; skipDialog?: boolean } = {}) {
    const { rescue } = await import("../dying/rescue.ts");
    await rescue(actorFrom(fallen), { rescuer: rescuer ? actorFrom(rescuer) : undefined, skipDialog });
  },
  setDead: async (actor: ActorOrUuid, dead = true) =>
    (await import("../dying/rule-death.ts")).setDead(actorFrom(actor), dead),
};

/** `game.system.api.conditions`. */
import { conditionSpecOf } from "../../data/condition-spec.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { Refusal } from "../../platform/refusal.ts";
import { applyCondition } from "../../play/conditions/apply.ts";
import { oneOf } from "../../rules/common/check.ts";
import { textToHTML } from "../../rules/common/html.ts";
import { durations } from "../../rules/index.ts";
import { rescue } from "../dying/rescue.ts";
import { setDead } from "../dying/rule-death.ts";
import { actorFrom, type ActorOrUuid } from "../macro-arguments.ts";
import { createCounter, type NewCounter } from "./create-counter.ts";
import { runTurn } from "./run-turn.ts";

interface Described {
  name?: string;
  text?: string;
  duration?: Partial<durations.DurationSpec>;
  modifiers?: { target: string; key?: string; formula?: string | number }[];
  perTurn?: Partial<Record<durations.Resource, string | number>>;
  forbids?: string[];
  stacks?: boolean;
}

function specOf(condition: Described | Item.Implementation): durations.ConditionSpec {
  if (condition instanceof Item) {
    const system: object = condition.system;
    if (system instanceof ConditionData) return system.spec;
    throw new Refusal("FL.Condition.notCondition", { name: condition.name });
  }
  const { name = "", text = "", modifiers = [], forbids = [], stacks = false } = condition;
  const duration = { ...durations.DEFAULT_DURATION, ...condition.duration };
  oneOf(durations.DURATION_TYPES, duration.type, "duration");
  const complete = modifiers.map(({ target, key = "", formula = "" }) => ({
    target: oneOf(durations.MODIFIER_TARGETS, target, "target"),
    key,
    formula: String(formula),
  }));
  const perTurn = { vida: String(condition.perTurn?.vida ?? ""), energia: String(condition.perTurn?.energia ?? "") };
  for (const act of forbids) oneOf(durations.FORBIDDEN, act, "forbids");
  return conditionSpecOf({
    name,
    text: textToHTML(text),
    duration,
    modifiers: complete,
    perTurn,
    forbids,
    stacks,
    stance: "",
  });
}

export const conditionsApi = {
  async apply(given: ActorOrUuid, condition: Described | Item.Implementation, { payer }: { payer?: ActorOrUuid } = {}) {
    const actor = actorFrom(given);
    return actor.items.get(await applyCondition(actor, specOf(condition), { payer: payer && actorFrom(payer).uuid }));
  },
  createCounter: async (options: NewCounter = {}) =>
    createCounter({ ...options, description: textToHTML(options.description ?? "") }),
  runTurn: async (actor: ActorOrUuid) => runTurn(actorFrom(actor)),
  async rescue(fallen: ActorOrUuid, { rescuer, skipDialog }: { rescuer?: ActorOrUuid; skipDialog?: boolean } = {}) {
    await rescue(actorFrom(fallen), { rescuer: rescuer ? actorFrom(rescuer) : undefined, skipDialog });
  },
  setDead: async (actor: ActorOrUuid, dead = true) => setDead(actorFrom(actor), dead),
};

import { isOneOf, oneOf } from "../rules/common/check.ts";
import { dice, durations } from "../rules/index.ts";
import { group, integer, list, text, type ValuesOf } from "./fields.ts";

const { DEFAULT_DURATION, DURATION_TYPES, MODIFIER_TARGETS } = durations;

export const durationSchema = () => ({
  type: text(DEFAULT_DURATION.type),
  die: integer(DEFAULT_DURATION.die),
  size: integer(DEFAULT_DURATION.size),
  cost: text(),
});

export const modifierSchema = () => ({ target: text("allTests"), key: text(), formula: text("-1") });

const schema = () => ({
  name: text(),
  text: text(),
  duration: group(durationSchema()),
  modifiers: list(group(modifierSchema())),
});

/** L17: a condition as a technique or a card carries it, with its values still to roll. */
export const conditionSpecField = () => group(schema());

export type StoredSpec = ValuesOf<ReturnType<typeof schema>>;
/** What a condition does and for how long: the part that an item and a spec share. */
export type StoredEffect = Pick<StoredSpec, "duration" | "modifiers">;

/** What a technique with no condition stores in its place. */
export function blankSpec(): StoredSpec {
  return { name: "", text: "", duration: { ...DEFAULT_DURATION }, modifiers: [] };
}

/** Throws the reason why a condition cannot stand. Call it from the `check` of any model that holds one. */
export function checkConditionSpec({ duration, modifiers }: StoredEffect): void {
  oneOf(DURATION_TYPES, duration.type, "duration");
  durations.checkCounterDie(duration.die);
  durations.checkClockSize(duration.size);
  for (const { target, formula } of modifiers) {
    if (durations.needsValue(oneOf(MODIFIER_TARGETS, target, "target"))) dice.parse(formula);
  }
}

/** A stored spec as the rules take it. */
export function conditionSpecOf({ name, text, duration, modifiers }: StoredSpec): durations.ConditionSpec {
  const { type, die, size, cost } = duration;
  return {
    name,
    text,
    duration: { type: isOneOf(DURATION_TYPES, type) ? type : "permanent", die, size, cost },
    modifiers: modifiers.flatMap(({ target, key, formula }) =>
      isOneOf(MODIFIER_TARGETS, target) ? { target, key: durations.needsKey(target) ? key : "", formula } : [],
    ),
  };
}

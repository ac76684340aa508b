import { checkAttributeSize, isOneOf, oneOf } from "../rules/common/check.ts";
import { dice, durations, RuleError } from "../rules/index.ts";
import { flag, group, html, integer, list, text, type ValuesOf } from "./fields.ts";

const { DEFAULT_DURATION, DURATION_TYPES, FORBIDDEN, MODIFIER_TARGETS } = durations;

export const durationSchema = () => ({
  type: text(DEFAULT_DURATION.type),
  die: integer(DEFAULT_DURATION.die),
  size: integer(DEFAULT_DURATION.size),
  cost: text(),
});
type StoredDuration = ValuesOf<ReturnType<typeof durationSchema>>;

export const modifierSchema = () => ({ target: text("allTests"), key: text(), formula: text("-1") });

/** What a condition does besides its modifiers. `durations.ConditionSpec` explains each field. */
export const behaviourSchema = () => ({
  perTurn: group({ vida: text(), energia: text() }),
  forbids: list(text()),
  stacks: flag(),
  stance: text(),
});

const schema = () => ({
  name: text(),
  text: html(),
  duration: group(durationSchema()),
  modifiers: list(group(modifierSchema())),
  ...behaviourSchema(),
});

/** L17: a condition as a technique or a card carries it, with its values still to roll. */
export const conditionSpecField = () => group(schema());

export type StoredSpec = ValuesOf<ReturnType<typeof schema>>;
/** What a condition does and for how long: the part that an item and a spec share. */
export type ConditionRules = Omit<StoredSpec, "name" | "text">;

export function checkDuration({ type, die, size }: StoredDuration): void {
  oneOf(DURATION_TYPES, type, "duration");
  durations.checkCounterDie(die);
  durations.checkClockSize(size);
}

/**
 * Throws the reason why a condition cannot stand. Call it from the `check` of any model that holds one.
 * `ownRoll` allows the values that stand for an ability's roll, which only a condition inside an ability has.
 */
export function checkConditionSpec(condition: ConditionRules, { ownRoll = false } = {}): void {
  const isOwnRoll = (formula: string): boolean => ownRoll && durations.ownRollSign(formula) !== 0;
  checkDuration(condition.duration);
  for (const { target: name, key, formula } of condition.modifiers) {
    const target = oneOf(MODIFIER_TARGETS, name, "target");
    if (durations.needsKey(target) && !key) throw new RuleError("modifierWithoutKey");
    if (!durations.needsValue(target) || isOwnRoll(formula)) continue;
    const mean = dice.mean(formula);
    if (target === "attribute") checkAttributeSize(Math.round(mean));
  }
  for (const formula of Object.values(condition.perTurn)) if (formula && !isOwnRoll(formula)) dice.parse(formula);
  for (const act of condition.forbids) oneOf(FORBIDDEN, act, "forbids");
}

export function durationOf({ type, die, size, cost }: StoredDuration): durations.DurationSpec {
  return { type: isOneOf(DURATION_TYPES, type) ? type : "permanent", die, size, cost };
}

/** A stored spec as the rules take it. */
export function conditionSpecOf(stored: StoredSpec): durations.ConditionSpec {
  const { name, text, duration, modifiers, perTurn, forbids, stacks, stance } = stored;
  return {
    name,
    text,
    duration: durationOf(duration),
    modifiers: modifiers.flatMap(({ target, key, formula }) =>
      isOneOf(MODIFIER_TARGETS, target) ? { target, key: durations.needsKey(target) ? key : "", formula } : [],
    ),
    perTurn: { ...perTurn },
    forbids: FORBIDDEN.filter((act) => forbids.includes(act)),
    stacks,
    stance,
  };
}

/** How the abilities' vocabulary is stored, on items and on cards. */
import { isOneOf, oneOf } from "../rules/common/check.ts";
import { abilities } from "../rules/index.ts";
import { checkConditionSpec, conditionSpecField, conditionSpecOf } from "./condition-spec.ts";
import { checkDuration, durationOf, durationSchema } from "./condition-spec.ts";
import { flag, group, integer, list, text, type ValuesOf } from "./fields.ts";

const { ACTIVATIONS, EFFECT_TYPES, RECIPIENTS, USE_PERIODS } = abilities;

/** The fields of every type of effect. Each type reads its own. */
const effectSchema = () => ({
  type: text("damage"),
  to: text("targets"),
  onHit: flag(true),
  formula: text(),
  hits: integer(1),
  drain: integer(),
  condition: conditionSpecField(),
  names: list(text()),
  name: text(),
  duration: group(durationSchema()),
});
export type StoredEffect = ValuesOf<ReturnType<typeof effectSchema>>;

/** An `abilities.Effect` can be written to this field as it is. Read it back with `effectOf`. */
export const effectField = () => group(effectSchema());

/** How often an ability can be used. */
export const limitsSchema = () => ({
  uses: integer(),
  usesPer: text("rest"),
  cooldown: integer(),
  recharge: integer(),
  threshold: integer(),
});

export const usageSchema = () => ({ activation: text("action"), range: text(), area: text(), ...limitsSchema() });
type StoredUsage = ValuesOf<ReturnType<typeof usageSchema>>;

/** For an item whose dice are its main effect: the rest of that effect, and the effects that follow it. */
export const mainEffectSchema = () => ({
  to: text("targets"),
  hits: integer(1),
  drain: integer(),
  effects: list(effectField()),
});
type StoredMainEffect = ValuesOf<ReturnType<typeof mainEffectSchema>>;

const abilitySchema = () => ({
  name: text(),
  attack: flag(),
  cost: integer(),
  ...usageSchema(),
  effects: list(effectField()),
});
export type StoredAbility = ValuesOf<ReturnType<typeof abilitySchema>>;

/** A whole `abilities.Ability` can be written to this field as it is. Read it back with `storedAbility`. */
export const abilityField = () => group(abilitySchema());

export function recipientsOf(to: string): abilities.Recipients {
  return isOneOf(RECIPIENTS, to) ? to : "targets";
}

export function effectOf(stored: StoredEffect): abilities.Effect {
  const { formula, name, hits, drain } = stored;
  const type = isOneOf(EFFECT_TYPES, stored.type) ? stored.type : "roll";
  const base = { to: recipientsOf(stored.to), onHit: stored.onHit };
  switch (type) {
    case "damage":
      return { type, ...base, formula, hits, drain };
    case "condition":
      return { type, ...base, condition: conditionSpecOf(stored.condition) };
    case "remove":
      return { type, ...base, names: [...stored.names] };
    case "summon":
      return { type, ...base, name, duration: durationOf(stored.duration) };
    case "clock":
      return { type, ...base, name, formula };
    default:
      return { type, ...base, formula };
  }
}

/** An item that stores no activation is an action. */
export function usageOf(stored: Omit<StoredUsage, "activation"> & { activation?: string }): abilities.Usage {
  const { activation, range, area, uses, usesPer, cooldown, recharge, threshold } = stored;
  return {
    activation: isOneOf(ACTIVATIONS, activation) ? activation : "action",
    usesPer: isOneOf(USE_PERIODS, usesPer) ? usesPer : "rest",
    ...{ range, area, uses, cooldown, recharge, threshold },
  };
}

export function mainEffectOf({ to, hits, drain, effects }: StoredMainEffect): abilities.EffectFields {
  return { to: recipientsOf(to), hits, drain, effects: effects.map(effectOf) };
}

export function storedAbility(stored: StoredAbility): abilities.Ability {
  const { name, cost, effects } = stored;
  const usage = usageOf(stored);
  return {
    name,
    cost,
    attack: stored.attack && usage.activation === "action",
    ...usage,
    effects: effects.map(effectOf),
  };
}

/** Throws the reason why an item cannot be stored. `main` is the effect that it keeps in fields of its own. */
export function checkAbilityFields(
  source: Omit<StoredUsage, "activation"> & { activation?: string; effects: StoredEffect[] },
  main = { to: "targets", formula: "", hits: 1, drain: 0 },
): void {
  oneOf(ACTIVATIONS, source.activation ?? "action", "activation");
  oneOf(USE_PERIODS, source.usesPer, "usesPer");
  // The list in an update is as a macro wrote it, without the fields that it left to their defaults.
  const effects = source.effects.map((effect) => effectField().clean(effect));
  for (const { type, to, condition, duration } of effects) {
    oneOf(EFFECT_TYPES, type, "type");
    oneOf(RECIPIENTS, to, "to");
    checkConditionSpec(condition, { ownRoll: true });
    checkDuration(duration);
  }
  abilities.checkEffect({ ...main, type: "damage", to: oneOf(RECIPIENTS, main.to, "to"), onHit: true });
  abilities.checkAbility(abilities.ability({ ...usageOf(source), effects: effects.map(effectOf) }));
}

/** What an item does, if it is a technique, a Rift weapon or a Rift ability. */
export function abilityOf(item: { system: object } | null | undefined): abilities.Ability | null {
  return item && hasAbility(item.system) ? item.system.ability : null;
}

function hasAbility(system: object): system is { ability: abilities.Ability } {
  return "ability" in system;
}

import { integer as checkInteger, isOneOf, oneOf } from "../../rules/common/check.ts";
import { ATTACK_SKILLS } from "../../rules/common/terms.ts";
import { abilities, dice, durations, lua } from "../../rules/index.ts";
import {
  checkAbilityFields,
  mainEffectOf,
  mainEffectSchema,
  recipientsOf,
  usageOf,
  usageSchema,
} from "../ability-fields.ts";
import { checkConditionSpec, conditionSpecField, conditionSpecOf } from "../condition-spec.ts";
import { flag, html, integer, list, optionalInteger, text, type ValuesOf } from "../fields.ts";

/** The fields of `abilities.FullTechnique`. Those that its kind does not use are kept, and left out by `technique`. */
const schema = () => ({
  classes: list(text()),
  kind: text("attack"),
  origin: text("kit"),
  skill: text("luta"),
  tier: text(),
  density: text(),
  cost: integer(),
  dice: text(),
  mental: flag(),
  flat: flag(),
  level: integer(1),
  maxLevel: optionalInteger(),
  weapon: text(),
  hasCondition: flag(),
  condition: conditionSpecField(),
  conditionTo: text("targets"),
  conditionOnHit: flag(true),
  ...usageSchema(),
  ...mainEffectSchema(),
  description: html(),
  /** On an actor, the class whose kit brought it. It leaves with that class. */
  kitOf: text(),
  /** Digests of the values that its kit gave it, which tell a player's edit from an old version. */
  kitValues: list(text()),
  /** Made up by us, not by the game's authors. */
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

/** The technique as it was written, where a condition may have no name of its own. */
function written(data: TechniqueData): abilities.FullTechnique {
  const { tier, density, cost, level, maxLevel, weapon, description, flat, conditionOnHit } = data;
  const attacks = data.kind === "attack";
  return {
    ...{ name: data.parent.name, tier, density, cost, level, maxLevel, weapon, description, flat, conditionOnHit },
    classes: [...data.classes],
    kind: isOneOf(lua.TECHNIQUE_KINDS, data.kind) ? data.kind : "effect",
    origin: isOneOf(lua.ORIGINS, data.origin) ? data.origin : "kit",
    skill: attacks ? data.skill : "",
    dice: data.dice && dice.format(data.dice),
    mental: attacks && data.mental && data.skill === "magia",
    condition: data.hasCondition ? conditionSpecOf(data.condition) : null,
    conditionTo: recipientsOf(data.conditionTo),
    ...usageOf(data),
    ...mainEffectOf(data),
  };
}

/** How a technique's condition is stored: one that has none keeps a blank one. */
export function conditionFields(condition: durations.ConditionSpec | null): object {
  return { hasCondition: condition !== null, condition: condition ?? durations.conditionSpec() };
}

export class TechniqueData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    oneOf(lua.ORIGINS, source.origin, "origin");
    if (oneOf(lua.TECHNIQUE_KINDS, source.kind, "kind") === "attack") oneOf(ATTACK_SKILLS, source.skill, "skill");
    if (source.density) oneOf(lua.DENSITIES, source.density, "density");
    checkInteger(source.cost, "cost", 0);
    checkInteger(source.level, "level", 1, source.maxLevel ?? undefined);
    oneOf(abilities.RECIPIENTS, source.conditionTo, "conditionTo");
    checkConditionSpec(source.condition, { ownRoll: true });
    checkAbilityFields(source, { ...source, formula: source.dice });
  }

  /** As the rules take it. L17: a condition with no name of its own goes by its technique's. */
  get technique(): abilities.FullTechnique {
    const technique = written(this);
    const named = (condition: durations.ConditionSpec): durations.ConditionSpec => ({
      ...condition,
      name: condition.name || technique.name,
    });
    return {
      ...technique,
      condition: technique.condition && named(technique.condition),
      effects: technique.effects.map((one) =>
        one.type === "condition" ? { ...one, condition: named(one.condition) } : one,
      ),
    };
  }

  /** What it does. */
  get ability(): abilities.Ability {
    return abilities.techniqueAbility(written(this));
  }

  /** The fields that store an edited ability. */
  fieldsFor(ability: abilities.Ability): object {
    const { condition, ...fields } = abilities.techniqueEffects(ability);
    return { ...abilities.usageOf(ability), ...fields, ...conditionFields(condition) };
  }
}

export function techniqueOf(item: { system: object } | null | undefined): TechniqueData | null {
  return item?.system instanceof TechniqueData ? item.system : null;
}

import { integer as checkInteger, isOneOf, oneOf } from "../../rules/common/check.ts";
import { ATTACK_SKILLS } from "../../rules/common/terms.ts";
import { dice, lua } from "../../rules/index.ts";
import { checkConditionSpec, conditionSpecField, conditionSpecOf } from "../condition-spec.ts";
import { flag, integer, list, optionalInteger, text, type ValuesOf } from "../fields.ts";

/** The fields of `lua.Technique`. Those that its kind does not use are kept, and left out by `technique`. */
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
  description: text(),
  /** On an actor, the class whose kit brought it. It leaves with that class. */
  kitOf: text(),
  /** Made up by us, not by the game's authors. */
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

export class TechniqueData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    oneOf(lua.ORIGINS, source.origin, "origin");
    if (oneOf(lua.TECHNIQUE_KINDS, source.kind, "kind") === "attack") oneOf(ATTACK_SKILLS, source.skill, "skill");
    if (source.density) oneOf(lua.DENSITIES, source.density, "density");
    if (source.dice) dice.parse(source.dice);
    checkInteger(source.cost, "cost", 0);
    checkInteger(source.level, "level", 1, source.maxLevel ?? undefined);
    checkConditionSpec(source.condition);
  }

  /** As the rules take it. */
  get technique(): lua.Technique {
    const { tier, density, cost, level, maxLevel, weapon, description } = this;
    const { name } = this.parent;
    const attacks = this.kind === "attack";
    return {
      ...{ name, tier, density, cost, level, maxLevel, weapon, description },
      classes: [...this.classes],
      kind: isOneOf(lua.TECHNIQUE_KINDS, this.kind) ? this.kind : "effect",
      origin: isOneOf(lua.ORIGINS, this.origin) ? this.origin : "kit",
      skill: attacks ? this.skill : "",
      dice: this.dice && dice.format(this.dice),
      mental: attacks && this.mental && this.skill === "magia",
      flat: this.flat,
      // L17: a condition belongs to its technique, so one with no name of its own goes by the technique's.
      condition: this.hasCondition ? conditionSpecOf({ ...this.condition, name: this.condition.name || name }) : null,
    };
  }
}

export function techniqueOf(item: { system: object } | null | undefined): TechniqueData | null {
  return item?.system instanceof TechniqueData ? item.system : null;
}

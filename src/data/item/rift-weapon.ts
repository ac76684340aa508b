import { isOneOf, oneOf } from "../../rules/common/check.ts";
import { abilities, dice, rift } from "../../rules/index.ts";
import { checkAbilityFields, limitsSchema, mainEffectOf, mainEffectSchema, usageOf } from "../ability-fields.ts";
import { flag, group, html, text, type ValuesOf } from "../fields.ts";

const { RIFT_WEAPON_KINDS } = abilities;

const schema = () => ({
  kind: text("weapon"),
  pair: group({ first: text("impeto"), second: text("graca") }),
  /** Its damage, or what it heals. */
  formula: text("1d6"),
  range: text("adjacente"),
  /** R26: the range that is its area's radius. Blank if it has no area. */
  area: text(),
  ...limitsSchema(),
  ...mainEffectSchema(),
  description: html(),
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

export class RiftWeaponData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    const { kind, pair, formula } = source;
    const checkPair = oneOf(RIFT_WEAPON_KINDS, kind, "kind") === "healing" ? rift.checkPair : rift.checkWeaponPair;
    checkPair([pair.first, pair.second]);
    dice.parse(formula);
    checkAbilityFields(source, source);
  }

  get weaponKind(): abilities.RiftWeaponKind {
    return isOneOf(RIFT_WEAPON_KINDS, this.kind) ? this.kind : "weapon";
  }

  /** What it does. */
  get ability(): abilities.Ability {
    const { weaponKind: kind, formula, parent } = this;
    return abilities.weaponAbility({ name: parent.name, kind, formula, ...usageOf(this), ...mainEffectOf(this) });
  }

  /** The fields that store an edited ability. Its kind decides how it is used. */
  fieldsFor(ability: abilities.Ability): object {
    const { activation: _activation, ...usage } = abilities.usageOf(ability);
    return { ...usage, ...abilities.weaponEffects(this.weaponKind, ability.effects) };
  }

  get attributes(): rift.Pair {
    return rift.checkPair([this.pair.first, this.pair.second]);
  }
}

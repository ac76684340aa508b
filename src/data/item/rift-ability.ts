import { houseRules } from "../../platform/house-rules.ts";
import { abilities, rift } from "../../rules/index.ts";
import { checkAbilityFields, effectField, storedAbility, usageSchema } from "../ability-fields.ts";
import { flag, group, html, list, text, type ValuesOf } from "../fields.ts";

const schema = () => ({
  attack: flag(),
  /** The attributes that an attack tests. A blank one is a creature's usual choice, or a character's to pick. */
  pair: group({ first: text(), second: text() }),
  ...usageSchema(),
  /** Damage with no formula is that of its owner's ordinary attack, so it follows Rank and Papel. */
  effects: list(effectField()),
  description: html(),
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

/** Something that a creature or a character of Dungeon Rift can do besides attacking with a weapon. */
export class RiftAbilityData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    for (const attribute of [source.pair.first, source.pair.second]) if (attribute) rift.checkAttribute(attribute);
    checkAbilityFields(source);
  }

  /** As it was written, for an editor. */
  get writtenAbility(): abilities.Ability {
    return storedAbility({ ...this, name: this.parent.name, cost: 0 });
  }

  /** As it is played. While nobody owns it, damage with no formula stays blank. */
  get ability(): abilities.Ability {
    const ability = this.writtenAbility;
    const owner: object | undefined = this.parent.actor?.system;
    // A creature's damage is read from its modifiers, which are read from its passives.
    if (!owner || ability.activation === "passive") return ability;
    const usual = "damageFormula" in owner ? String(owner.damageFormula) : houseRules().rift.unarmed.damage;
    return abilities.withUsualDamage(ability, usual);
  }

  /** The fields that store an edited ability. */
  fieldsFor({ name: _name, cost: _cost, ...fields }: abilities.Ability): object {
    return fields;
  }
}

import { integer as checkInteger } from "../../rules/common/check.ts";
import { abilities } from "../../rules/index.ts";
import { checkAbilityFields, effectField, effectOf } from "../ability-fields.ts";
import { integer, list, text, type ValuesOf } from "../fields.ts";
import { countOf } from "./count.ts";
import { checkQuantity, lootSchema } from "./loot.ts";

const schema = () => ({
  ...lootSchema(),
  /** How many uses each one holds. No rest gives them back. */
  uses: integer(1),
  /** How many are gone from the one that is open. */
  used: integer(),
  range: text(),
  area: text(),
  effects: list(effectField()),
});
type Schema = ReturnType<typeof schema>;

/** A potion, a bomb or a kit, in either game. Using it is an action that takes no test. */
export class ConsumableData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check({ quantity, uses, used, range, area, effects }: ValuesOf<Schema>): void {
    checkQuantity(Number(quantity), this.parent.name);
    checkInteger(Number(uses), "uses", 1, abilities.ABILITY_LIMITS.uses);
    checkInteger(Number(used), "used", 0);
    checkAbilityFields({ ...abilities.DEFAULT_USAGE, range, area, effects });
  }

  /** Of the whole stack. */
  get usesLeft(): number {
    return countOf(this.parent);
  }

  get ability(): abilities.Ability {
    const { range, area, effects, parent } = this;
    return abilities.ability({ name: parent.name, range, area, effects: effects.map(effectOf) });
  }

  /** The fields that store an edited ability. */
  fieldsFor({ range, area, effects }: abilities.Ability): object {
    return { range, area, effects };
  }
}

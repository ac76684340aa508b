import { oneOf } from "../../rules/common/check.ts";
import { dice, rift } from "../../rules/index.ts";
import { flag, group, text, type ValuesOf } from "../fields.ts";

/** A weapon attacks and reacts, a shield only reacts, and a healing item only heals. */
export const RIFT_WEAPON_KINDS = ["weapon", "shield", "healing"] as const;

const schema = () => ({
  kind: text("weapon"),
  pair: group({ first: text("impeto"), second: text("graca") }),
  /** Its damage, or what it heals. */
  formula: text("1d6"),
  range: text("adjacente"),
  /** R26: the range that is its area's radius. Blank if it has no area. */
  area: text(),
  description: text(),
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

export class RiftWeaponData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check({ kind, pair, formula }: ValuesOf<Schema>): void {
    const checkPair = oneOf(RIFT_WEAPON_KINDS, kind, "kind") === "healing" ? rift.checkPair : rift.checkWeaponPair;
    checkPair([pair.first, pair.second]);
    dice.parse(formula);
  }

  get attributes(): rift.Pair {
    return rift.checkPair([this.pair.first, this.pair.second]);
  }
}

import { houseRules } from "../../platform/house-rules.ts";
import { durations, rift, type Sum } from "../../rules/index.ts";
import { group, integer, optionalInteger, text } from "../fields.ts";
import { TraitData } from "../item/trait.ts";
import { itemsOf } from "../items-of.ts";
import { currentResource, prepareVitals } from "./vitals-log.ts";
import { conditionModifiers, fighterSchema, type Resource } from "./vitals.ts";

const schema = () => ({
  ...fighterSchema(),
  /** A letter, perhaps with its partial sign. Blank is the house rules' starting Rank. */
  rank: text(),
  attributes: group({
    impeto: integer(),
    graca: integer(),
    astucia: integer(),
    encanto: integer(),
    conexao: integer(),
  }),
  /** Maximum Vida before conditions. Null follows the house rules. */
  baseVida: optionalInteger(),
  /** R12: the round of a Cena de Tensão that it last spent helping. */
  helpedIn: text(),
});

export class RiftCharacterData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  get modifiers(): durations.Modifier[] {
    return conditionModifiers(this.parent);
  }

  get traits(): TraitData[] {
    return itemsOf(this.parent, TraitData);
  }

  /** The Rank to play with, even if the house rules have dropped the stored one. */
  get playedRank(): string {
    return rift.rankOrLowest(this.rank || houseRules().rift.creation.rank, houseRules());
  }

  attributeSum(attribute: rift.Attribute): Sum {
    return rift.attributeValue(this.attributes[attribute], attribute, this.modifiers);
  }

  get currentAttributes(): rift.Attributes {
    const current = { ...this.attributes };
    for (const attribute of rift.ATTRIBUTES) current[attribute] = this.attributeSum(attribute).total;
    return current;
  }

  get maxVida(): Sum {
    const value = this.baseVida ?? houseRules().rift.creation.vida;
    return durations.modifiedMaximum([{ key: "base", value }], this.modifiers, "maxVida");
  }

  get vidaPool(): Resource {
    return currentResource(this, "vida", this.maxVida.total);
  }

  /** Token bars read `vida.value` and `vida.max`. */
  override prepareDerivedData(): void {
    prepareVitals(this);
    Object.assign(this.vida, this.vidaPool);
  }
}

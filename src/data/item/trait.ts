import { houseRules } from "../../platform/house-rules.ts";
import { flag, html, integer } from "../fields.ts";

const schema = () => ({ bonus: integer(2), description: html(), example: flag() });

/** R1: an experience in the player's own words, which is the item's name. */
export class TraitData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** R3: a Traço that is created without a bonus gets the house rules' starting bonus. */
  protected override async _preCreate(data: object): Promise<void> {
    if (foundry.utils.hasProperty(data, "system.bonus")) return;
    this.parent.updateSource({ system: { bonus: houseRules().rift.creation.traitBonus } });
  }
}

import { durations, lua } from "../../rules/index.ts";
import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";

const bonusSchema = () => ({
  target: text("defesaTotal"),
  key: text(),
  /** L31: what any wearer gets. */
  floor: integer(),
  affinities: list(group({ axis: text(), value: text(), bonus: integer() })),
});
export type GearBonus = ValuesOf<ReturnType<typeof bonusSchema>>;

const schema = () => ({ equipped: flag(true), bonuses: list(group(bonusSchema())), description: text() });
type Schema = ReturnType<typeof schema>;

export class GearData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check({ bonuses }: ValuesOf<Schema>): void {
    for (const { floor, affinities } of bonuses) lua.gearBonus(floor, affinities, {});
  }

  /** What it gives a wearer with these values, affinities included. */
  modifiersFor(wearer: lua.WearerAxes): durations.Modifier[] {
    return this.bonuses.flatMap(({ key, floor, affinities, target: stored }) => {
      const target = durations.MODIFIER_TARGETS.find((known) => known === stored);
      const sound = affinities.filter(({ bonus }) => bonus >= 0);
      return target ? { target, key, value: lua.gearBonus(floor, sound, wearer).total, source: this.parent.name } : [];
    });
  }
}

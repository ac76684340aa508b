import { checkAttributeSize } from "../../rules/common/check.ts";
import { sum } from "../../rules/common/numbers.ts";
import { durations, lua } from "../../rules/index.ts";
import { flag, group, html, integer, list, text, type ValuesOf } from "../fields.ts";

const bonusSchema = () => ({
  /** A modifier's target, then its key if it has one: `defesaTotal`, `attribute.forca`, `skill.luta`. */
  subject: text("defesaTotal"),
  /** L31: what any wearer gets. */
  floor: integer(),
  affinities: list(group({ axis: text(), value: text(), bonus: integer() })),
});
export type GearBonus = ValuesOf<ReturnType<typeof bonusSchema>>;

/** A negative affinity that came in unchecked, inside an imported actor, counts for nothing. */
export function judgeBonus({ floor, affinities }: GearBonus, wearer: lua.WearerAxes): ReturnType<typeof lua.gearBonus> {
  const sound = affinities.filter(({ bonus }) => bonus >= 0);
  return lua.gearBonus(floor, sound, wearer);
}

const schema = () => ({
  equipped: flag(true),
  bonuses: list(group(bonusSchema())),
  description: html(),
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

export class GearData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check({ bonuses }: ValuesOf<Schema>): void {
    for (const { subject, floor, affinities } of bonuses) {
      lua.gearBonus(floor, affinities, {});
      const highest = floor + sum(affinities.map(({ bonus }) => bonus));
      if (subject.startsWith("attribute")) [floor, highest].forEach(checkAttributeSize);
    }
  }

  /** What it gives a wearer with these values, affinities included. */
  modifiersFor(wearer: lua.WearerAxes): durations.Modifier[] {
    return this.bonuses.flatMap((bonus) => {
      const [stored, key = ""] = bonus.subject.split(".");
      const target = durations.MODIFIER_TARGETS.find((known) => known === stored);
      return target ? { target, key, value: judgeBonus(bonus, wearer).total, source: this.parent.name } : [];
    });
  }
}

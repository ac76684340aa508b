import { houseRules } from "../../platform/house-rules.ts";
import { integer as checkInteger } from "../../rules/common/check.ts";
import { dice, durations, rift, type Sum } from "../../rules/index.ts";
import { integer, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { currentResource, prepareVitals } from "./vitals-log.ts";
import { conditionModifiers, fighterSchema, type Resource, wornModifiers } from "./vitals.ts";

const schema = () => ({
  ...fighterSchema(),
  rank: text("E"),
  role: text("standard"),
  specialty: text(),
  weakness: text(),
  /** These two override what Rank and Papel give. */
  baseVida: optionalInteger(),
  damage: text(),
  /** How many more places it takes in the combat tracker. */
  extraTurns: integer(),
  /** R12: the round of a Cena de Tensão that it last spent helping. */
  helpedIn: text(),
});
type Schema = ReturnType<typeof schema>;

export class RiftCreatureData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    rift.checkCreatureAttributes(source);
    if (source.damage) dice.parse(source.damage);
    checkInteger(source.extraTurns, "extraTurns", 0, rift.MAX_EXTRA_TURNS);
  }

  get modifiers(): durations.Modifier[] {
    return [...wornModifiers(this.parent), ...conditionModifiers(this.parent)];
  }

  /** As the rules take it, even if the house rules have dropped its Rank or Papel. */
  get creature(): rift.Creature {
    const { rank, role, specialty, weakness, modifiers } = this;
    return rift.playableCreature({ rank, role, specialty, weakness, modifiers }, houseRules());
  }

  get playedRank(): string {
    return this.creature.rank;
  }

  get stats(): rift.CreatureStats {
    return rift.creatureStats(this.creature, houseRules());
  }

  /** Its own, and those of its Papel. */
  get allExtraTurns(): number {
    return rift.extraTurnsOf({ role: this.creature.role, extraTurns: this.extraTurns }, houseRules());
  }

  get damageFormula(): string {
    return this.damage || this.stats.damage;
  }

  get maxVida(): Sum {
    const base = this.baseVida === null ? this.stats.vida.addends : [{ key: "base", value: this.baseVida }];
    return durations.modifiedMaximum<string>(base, this.modifiers, "maxVida");
  }

  get vidaPool(): Resource {
    return currentResource(this, "vida", this.maxVida.total);
  }

  override prepareDerivedData(): void {
    prepareVitals(this);
    Object.assign(this.vida, this.vidaPool);
  }
}

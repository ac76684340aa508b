import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { same } from "../../rules/house/overrides.ts";
import { durations, rift, type Sum } from "../../rules/index.ts";
import { group, integer, keyed, list, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { TraitData } from "../item/trait.ts";
import { itemsOf } from "../items-of.ts";
import {
  type Advance,
  advancementSchema,
  afterStepChange,
  beforeStepChange,
  isAdvancement,
  NO_GAINS,
  type PastAdvance,
  traitGainsField,
} from "./advancement.ts";
import { currentResource, prepareVitals } from "./vitals-log.ts";
import { conditionModifiers, fighterSchema, type Resource, wornModifiers } from "./vitals.ts";

/** The choices of one Rank-up. Its Vida and damage are not stored, and follow the house rules. */
const rankUpSchema = () => ({
  from: text(),
  to: text(),
  at: integer(),
  attributes: keyed(integer()),
  traits: traitGainsField(),
});

export type RankUp = ValuesOf<ReturnType<typeof rankUpSchema>>;

/** A Rank's place on the ladder, from 1. Blank is the starting Rank, and one that the GM has removed is the lowest. */
function stepOf(rank: string): number {
  return 1 + (rift.findRank(rank || houseRules().rift.creation.rank, houseRules())?.index ?? 0);
}

const schema = () => ({
  ...fighterSchema(),
  ...advancementSchema(),
  /** Oldest first. */
  rankUps: list(group(rankUpSchema())),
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
    const gains = rift.totalGains(this.takenRankUps.length, houseRules());
    return [
      ...rift.gainModifiers(gains, t("FL.Advance.rift.rankUps")),
      ...wornModifiers(this.parent),
      ...conditionModifiers(this.parent),
    ];
  }

  get traits(): TraitData[] {
    return itemsOf(this.parent, TraitData);
  }

  /** The Rank to play with, even if the house rules have dropped the stored one. */
  get playedRank(): string {
    return rift.rankOrLowest(this.rank || houseRules().rift.creation.rank, houseRules());
  }

  get step(): number {
    return stepOf(this.rank);
  }

  get lastStep(): number {
    return houseRules().rift.ranks.length;
  }

  stepName(step: number): string {
    return houseRules().rift.ranks[step - 1]?.id ?? "";
  }

  /** R3: the Rank-ups that count, which leaves out those above a Rank that the GM has typed since. */
  get takenRankUps(): RankUp[] {
    return this.rankUps.filter(({ to }) => stepOf(to) <= this.step);
  }

  /** The Rank-up that undo would take back. A Rank typed by hand has none. */
  get lastRankUp(): RankUp | undefined {
    const last = this.takenRankUps.at(-1);
    return last && stepOf(last.to) === this.step ? last : undefined;
  }

  get canUndoAdvance(): boolean {
    return this.lastRankUp !== undefined;
  }

  /** All that a Rank-up gives, when this many came before it. */
  advanceOf({ from, to, attributes, traits }: RankUp, taken: number): Advance {
    const { vida, damage } = rift.nextGains(taken, 1, houseRules());
    const named = traits.map((trait) => ({ ...trait, name: this.parent.items.get(trait.id)?.name ?? trait.name }));
    return { ...NO_GAINS, from, to, vida, damage, attributes, traits: named };
  }

  get history(): PastAdvance[] {
    return this.takenRankUps.map((rankUp, taken) => ({ ...this.advanceOf(rankUp, taken), at: rankUp.at }));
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

  /** Whether an update would change the Rank, or what has been granted or taken. Storing the starting Rank does not. */
  #changesAdvancement(changes: object): boolean {
    const { rank, granted, rankUps } = this._source;
    const differs = (field: string, ...allowed: unknown[]): boolean => {
      const value: unknown = foundry.utils.getProperty(changes, `system.${field}`);
      return value !== undefined && !allowed.some((one) => same(one, value));
    };
    return differs("rank", rank, this.playedRank) || differs("granted", granted) || differs("rankUps", rankUps);
  }

  /** A player changes Rank only by a Rank-up, which posts a card. The GM can also type one, or set it from a macro. */
  protected override async _preUpdate(changes: object, options: object): Promise<boolean> {
    if (!game.user.isGM && !isAdvancement(options) && this.#changesAdvancement(changes)) {
      notify("warn", t("FL.Advance.Refusal.gmOnly", { name: this.parent.name }));
      return false;
    }
    const rank: unknown = foundry.utils.getProperty(changes, "system.rank");
    if (typeof rank !== "string" || stepOf(rank) === this.step) return true;
    const ranks = { from: this.playedRank, to: rank || houseRules().rift.creation.rank };
    return beforeStepChange(this.parent, { from: this.step, to: stepOf(rank), ranks }, changes, options);
  }

  protected override _onUpdate(_changes: object, options: object, userId: string): void {
    afterStepChange(this.parent, options, userId);
  }
}

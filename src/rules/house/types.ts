import type { AttackSkill, DefenceSkill, LuaAttribute, Pote, RiftAttribute } from "../common/terms.ts";

/** One line of an editable list. Actors store the id; `label` names an entry that the GM added or renamed. */
export interface Entry {
  id: string;
  label?: string;
}

export interface RoleEntry extends Entry {
  roll: number;
  vida: number;
  damage: string;
}

export interface RangeEntry extends Entry {
  squares: number;
}

export interface SkillEntry extends Entry {
  attribute: LuaAttribute;
}

/** A cost band, in percent of maximum Energia. */
export interface TierEntry extends Entry {
  min: number;
  max: number;
}

/** One die of `die` sides for each `energia` of cost. */
export interface Conversion {
  die: number;
  energia: number;
}

/** How abilities work where neither game's authors wrote a rule. Each game has its own copy. */
export interface AbilityRules {
  userIsAlly: boolean;
  drainCountsExcess: boolean;
  lastTurnCounts: boolean;
}

export interface LuaAbilityRules extends AbilityRules {
  costPerHit: boolean;
  defesaPerHit: boolean;
  defesaStopsDirect: boolean;
  reactionAlsoDefends: boolean;
}

/** What Rank-ups give. In the house rules each is a rate for one Rank-up, and may be a fraction. */
export interface RankGains {
  vida: number;
  /** Added to all the damage that the character deals. */
  damage: number;
  attributePoints: number;
  /** Each raises the bonus of one Traço by 1. */
  traitPoints: number;
  newTraits: number;
}

/** The dice of a test in Dungeon Rift. */
export interface TestDice {
  /** How many dice are added up. */
  count: number;
  sides: number;
  /** How many more dice Vantagem and Desvantagem roll, and then drop. */
  extra: number;
  /** How many equal faces make a Trinca. */
  tripleSize: number;
  /** The lowest face that can make one. */
  tripleFrom: number;
  tripleKeptOnly: boolean;
}

export interface RiftRules {
  /** Lowest first. */
  ranks: Entry[];
  creation: { rank: string; spread: number[]; traits: number; traitBonus: number; vida: number };
  rankUp: RankGains;
  dice: TestDice;
  repeatCap: number;
  tripleMultiplier: number;
  /** The Dificuldade for Rank gaps from -5 to +5. */
  difficulties: number[];
  onlyGmVoids: boolean;
  helpBonus: number;
  failureLimit: number;
  loneTripleWins: boolean;
  creature: {
    base: number;
    specialty: number;
    weakness: number;
    perRank: number;
    vidaPercentPerRank: number;
    damagePerRank: number;
    damagePercentPerRank: number;
    /** The extra turns of every Boss, beside any that it has of its own. */
    bossTurns: number;
    range: string;
    reaction: RiftAttribute;
    specialtyDifficulty: number;
    weaknessDifficulty: number;
  };
  roles: RoleEntry[];
  unarmed: { pair: [RiftAttribute, RiftAttribute]; damage: string };
  initiative: [RiftAttribute, RiftAttribute];
  ranges: RangeEntry[];
  currencies: Entry[];
  abilities: AbilityRules;
}

export interface LuaRules {
  combatSkills: Record<AttackSkill | DefenceSkill, LuaAttribute>;
  commonSkills: SkillEntry[];
  attackerWinsTies: boolean;
  halveVontade: boolean;
  maxLevel: number;
  potes: Record<Pote, number>;
  firstLevelTrains: boolean;
  attributeEvery: number;
  raiseOneAttribute: boolean;
  pointBuy: { start: number; points: number; max: number; drops: number };
  classPoints: { total: number; defence: number };
  resources: {
    base: number;
    vidaPerLevel: number;
    vidaPerK: number;
    energiaPerLevel: number;
    energiaPerK: number;
    attributeLevelBonus: number;
  };
  basicAttack: string;
  /** Cheapest first. */
  tiers: TierEntry[];
  conversion: { kit: Conversion; free: Conversion };
  domador: { dice: string; skill: AttackSkill };
  initiative: string;
  blindDefence: boolean;
  defesaBase: number;
  clash: { factor: number; weaponAfter: boolean; subtractDefesa: boolean };
  regeneration: { vida: string; energia: string };
  deathWindow: number;
  rescue: { skill: string; difficulty: number; vida: number; retryNeedsGm: boolean };
  /** `addsToFlat` lets a Dano weapon add to a flat technique, such as the Domador's attack. */
  weapon: { dano: string; buff: number; addsToFlat: boolean };
  /** A companion at or below this share of its Vida is gravely wounded. */
  graveWoundPercent: number;
  axes: Entry[];
  currencies: Entry[];
  abilities: LuaAbilityRules;
}

/** Every number, reading and list that a GM may change, as plain JSON. */
export interface HouseRules {
  rift: RiftRules;
  lua: LuaRules;
}

type Sparse<T> = T extends readonly unknown[] ? T : T extends object ? { [K in keyof T]?: Sparse<T[K]> } : T;

/** The values that differ from the defaults. A list is stored whole or not at all. */
export type HouseOverrides = Sparse<HouseRules>;

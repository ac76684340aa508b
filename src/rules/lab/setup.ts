import type { Ability, FullTechnique, Spent } from "../abilities/index.ts";
import type { ConditionSpec } from "../durations/conditions.ts";
import type * as lua from "../lua/index.ts";
import type * as rift from "../rift/index.ts";

export const GAMES = ["rift", "lua"] as const;
export type Game = (typeof GAMES)[number];

export type Team = "party" | "foes";

export const LAB_LIMITS = { fights: 10_000_000, rounds: 1000, side: 30, seed: 2 ** 32 - 1 } as const;

/** A condition that someone already has. A modifier that was rolled has its result as its formula. */
export interface StartingCondition extends ConditionSpec {
  /** The segments of its clock that are full. */
  filled?: number;
  /** The `id` of whoever pays for a Condição Ativa, if it is not the bearer. */
  payer?: string;
}

/** How a fighter starts each fight. What is left out is as after a rest. */
export interface StartingState {
  vida?: number;
  energia?: number;
  dyingTurns?: number;
  dead?: boolean;
  conditions?: readonly StartingCondition[];
  /** By the `id` of an ability or technique, or by its name if it has none. */
  spent?: Readonly<Record<string, Spent>>;
}

/** A fighter's numbers include their gear. They leave out conditions and passives, which the lab adds as it plays. */
interface FighterBase {
  name: string;
  /** Anything that tells the fighter apart, such as an actor's UUID. The report repeats it. */
  id?: string;
  /** Potions and the like. Each one's `uses` are those that are left. */
  consumables?: readonly Ability[];
  now?: StartingState;
}

/** A weapon, a shield, a healing item or an ability. Damage with no formula is that of its user's ordinary attack. */
export interface RiftAbility {
  id?: string;
  ability: Ability;
  /** The attributes that it tests, if it takes a test. */
  pair: rift.OpenPair;
  /** R6: it works only on a successful Teste Simples. */
  isHealingTest?: boolean;
  /** R20: it is a weapon, whose pair also serves for a Reação. */
  parries?: boolean;
}

interface RiftCommon extends FighterBase {
  /** A short way to write plain weapons and shields. A shield's damage is "". */
  weapons?: readonly { pair: rift.Pair; damage: string }[];
  abilities?: readonly RiftAbility[];
}

export interface RiftCharacter extends RiftCommon, rift.CharacterFighter {
  vida: number;
  /** The bonus of a Traço that applies to their attacks. */
  trait?: number;
}

/** Leave out `vida` and `damage` unless the GM overrode them, so that they follow the rules being tried. */
export interface RiftCreature extends RiftCommon, rift.CreatureFighter {
  vida?: number;
  /** How many more turns it takes in each round. */
  extraTurns?: number;
}

export type RiftFighter = RiftCharacter | RiftCreature;

export interface LuaTechnique extends Partial<FullTechnique> {
  id?: string;
}

export interface LuaFighter extends FighterBase, lua.SkillStats {
  /** These are maximums. `lua.maxResources` gives those of a character. */
  vida: number;
  energia: number;
  defesaTotal: number;
  weapons: readonly lua.Weapon[];
  /** The techniques whose requirements they meet. */
  techniques: readonly LuaTechnique[];
  /** The names of their other techniques, which the report lists as unused. */
  locked?: readonly string[];
  regenerates?: boolean;
  diesAtZero?: boolean;
}

export type Fighter = RiftFighter | LuaFighter;

export const TARGETING = ["weakest", "random"] as const;

export interface Tactics {
  target: (typeof TARGETING)[number];
  /** These two only matter in A Dança da Lua. */
  clash: boolean;
  rescue: boolean;
}

export const DEFAULT_TACTICS: Readonly<Tactics> = { target: "weakest", clash: false, rescue: true };

export interface Sides<One> {
  party: readonly One[];
  foes: readonly One[];
}

export interface RiftEncounter extends Sides<RiftFighter> {
  game: "rift";
  /** R9: the scene's Rank, which sets the Dificuldade of healing. With none, each healer meets their own. */
  sceneRank?: string;
}

export type Encounter = RiftEncounter | ({ game: "lua" } & Sides<LuaFighter>);

export interface RunOptions {
  /** How many fights to run, unless the margin is reached first. */
  fights?: number;
  /** 0.02 stops once wins, losses and draws are each known to within two points. */
  margin?: number;
  seed?: number;
  /** A fight still going after this many rounds is a draw. */
  maxRounds?: number;
  tactics?: Partial<Tactics>;
}

/** A whole simulation as plain data, so that it can be posted to a worker. */
export type Setup = Encounter & RunOptions;

export const UNUSED_REASONS = ["locked", "cost", "summon", "clock", "noEffect"] as const;

/** An ability that the lab cannot play, whole or in part. The reason is translated as `FL.LabTerm.unused.<reason>`. */
export interface Unused {
  fighter: string;
  ability: string;
  reason: (typeof UNUSED_REASONS)[number];
}

/** The codes of what a simulation assumes. Each is translated as `FL.LabTerm.tactic.<code>`. */
export function assumptions(game: Game, { target, clash, rescue }: Tactics): string[] {
  const own = {
    rift: ["riftBest", "riftDefeat"],
    lua: ["luaBest", clash ? "clash" : "noClash", rescue ? "rescue" : "noRescue", "aftermath"],
  };
  return ["inRange", target, "abilities", ...own[game]];
}

import type * as lua from "../lua/index.ts";
import type * as rift from "../rift/index.ts";

export const GAMES = ["rift", "lua"] as const;
export type Game = (typeof GAMES)[number];

export const LAB_LIMITS = { fights: 10_000_000, rounds: 1000, side: 30, seed: 2 ** 32 - 1 } as const;

interface RiftCommon {
  name: string;
  /** Weapons and shields. A shield's damage is "". */
  weapons?: readonly { pair: rift.Pair; damage: string }[];
}

export interface RiftCharacter extends RiftCommon, rift.CharacterFighter {
  vida: number;
  /** The bonus of a Traço that applies to their attacks. */
  trait?: number;
}

/** Leave out `vida` and `damage` unless the GM overrode them, so that they follow the rules being tried. */
export interface RiftCreature extends RiftCommon, rift.CreatureFighter {
  vida?: number;
}

export type RiftFighter = RiftCharacter | RiftCreature;

export interface LuaFighter extends lua.SkillStats {
  name: string;
  /** These are maximums, because every fight starts rested. `lua.maxResources` gives those of a character. */
  vida: number;
  energia: number;
  defesaTotal: number;
  weapons: readonly lua.Weapon[];
  /** The techniques whose requirements they meet. Only attacks and heals are used. */
  techniques: readonly Pick<lua.Technique, "kind" | "skill" | "mental" | "dice" | "cost" | "flat">[];
  regenerates?: boolean;
  diesAtZero?: boolean;
}

export const TARGETING = ["weakest", "random"] as const;

export interface Tactics {
  target: (typeof TARGETING)[number];
  /** These two only matter in A Dança da Lua. */
  clash: boolean;
  rescue: boolean;
}

export const DEFAULT_TACTICS: Readonly<Tactics> = { target: "weakest", clash: false, rescue: true };

export interface Sides<Fighter> {
  party: readonly Fighter[];
  foes: readonly Fighter[];
}

export type Encounter = ({ game: "rift" } & Sides<RiftFighter>) | ({ game: "lua" } & Sides<LuaFighter>);

export interface RunOptions {
  fights?: number;
  seed?: number;
  /** A fight still going after this many rounds is a draw. */
  maxRounds?: number;
  tactics?: Partial<Tactics>;
}

/** A whole simulation as plain data, so that it can be posted to a worker. */
export type Setup = Encounter & RunOptions;

/** The codes of what a simulation assumes. Each is translated as `FL.LabTerm.tactic.<code>`. */
export function assumptions(game: Game, { target, clash, rescue }: Tactics): string[] {
  const own = {
    rift: ["riftBest", "riftDefeat"],
    lua: ["luaBest", clash ? "clash" : "noClash", rescue ? "rescue" : "noRescue", "aftermath"],
  };
  return ["rested", target, ...own[game]];
}

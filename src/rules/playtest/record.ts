/** What is kept of play, as plain JSON. docs/playtest.md describes it, and exported files hold it as it is here. */
import type { HouseOverrides } from "../house/types.ts";
import type { Game, LuaFighter, RiftFighter } from "../lab/setup.ts";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

/** The house rules of one game, as what differs from the defaults. */
export interface RecordedRules {
  game: Game;
  changes: HouseOverrides;
}

/** An actor as it was for a while. A new name or a new ability makes a new one, with the same `actor`. */
export interface RecordedFighter {
  actor: string;
  name: string;
  side: Side;
  /** The names of what it could use. */
  abilities: string[];
}

export interface RecordedRoll {
  /** A pair of attributes, or a skill. */
  tested: string[];
  faces: number[];
  /** What was added to the dice, by kind. A clash has only its `weapon`'s dice and any Buff weapon's `buff`. */
  addends: Record<string, number>;
  total: number;
  triple?: boolean;
  /** A creature's Papel. */
  role?: string;
}

export const ROLL_KINDS = ["test", "help", "healing", "rescue", "opposed", "attack", "clash"] as const;

/** A roll against a `difficulty`, or `against` a `rival`'s roll. `who`, `by` and `rival` name the record's fighters. */
export interface RollFact {
  type: "roll";
  kind: (typeof ROLL_KINDS)[number];
  who: string;
  ability?: string;
  roll: RecordedRoll;
  difficulty?: number;
  /** R19: whether the Dificuldade met a creature's Especialidade or its Fraqueza. */
  meets?: "specialty" | "weakness";
  rival?: string;
  against?: RecordedRoll;
  /** The exact chance of success before any die was rolled. */
  chance: number;
  success: boolean;
  secret?: boolean;
}

/** An ability was used. Its name is blank for an attack or a healing with no item. */
export interface UseFact {
  type: "use";
  who: string;
  ability: string;
  secret?: boolean;
}

/** `effect` and `cost` come from an ability, `condition` and `regeneration` from a turn, and `ruling` from the GM. */
export const CAUSES = ["effect", "cost", "condition", "regeneration", "rescue", "ruling"] as const;

/** What happened to `who`. Damage is a negative `vida`, which includes what went past 0. */
export interface ChangeFact {
  type: "change";
  cause: (typeof CAUSES)[number];
  who: string;
  by?: string;
  ability?: string;
  vida?: number;
  energia?: number;
  fell?: number;
  /** -1 takes a death back. */
  died?: number;
  secret?: boolean;
}

/** One roll of a Contador. */
export interface TickFact {
  type: "tick";
  counter: string;
  name: string;
  die: number;
  face: number;
}

/** A clock filled, for the `lap`th time. */
export interface ClockFact {
  type: "clock";
  name: string;
  kind: string;
  size: number;
  lap: number;
}

/** A fight began, on the scene of this name. */
export interface StartFact {
  type: "start";
  name: string;
  /** R9: that scene's Rank, if it has one. */
  rank?: string;
}

/** Someone as a fight found them. `copy` tells apart the copies of one actor. */
export interface CombatantFact {
  type: "combatant";
  who: string;
  copy: string;
  down?: boolean;
  fighter: RiftFighter | LuaFighter;
  /** L11: what a character's maximums follow from, so that they can follow a draft. */
  build?: { level: number; k: number };
  /** The maximums of an opponent that were left to the house rules' base. */
  fromBase?: ("vida" | "energia")[];
}

/** Someone came into a fight that was under way. */
export interface ArrivalFact {
  type: "arrival";
  copy: string;
}

export interface EndFact {
  type: "end";
  rounds: number;
  /** Absent if both sides, or neither, still had someone standing. */
  winner?: Side;
  /** How many fighters came in after it began. */
  joined: number;
}

export type Fact =
  RollFact | UseFact | ChangeFact | TickFact | ClockFact | StartFact | CombatantFact | ArrivalFact | EndFact;

/** All that came of one card, or a fight's start or end. What was voided or undone is not among its facts. */
export interface Entry {
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  /** How often it has been rewritten. Of two exports of one entry, the higher stands. */
  revision: number;
  rules: string;
  /** The id of the entry that starts its fight. */
  fight?: string;
  round?: number;
  facts: Fact[];
}

export interface PlaytestRecord {
  /** A random id of the world, which tells nothing about it. */
  table: string;
  rules: Record<string, RecordedRules>;
  fighters: Record<string, RecordedFighter>;
  /** Oldest first. */
  entries: Entry[];
}

export function factsOf<Type extends Fact["type"]>(
  { facts }: { facts: readonly Fact[] },
  type: Type,
): Extract<Fact, { type: Type }>[] {
  return facts.filter((fact): fact is Extract<Fact, { type: Type }> => fact.type === type);
}

/** The ids of the fighters that a fact names. */
export function namedIn(fact: Fact): string[] {
  return ["who" in fact && fact.who, "by" in fact && fact.by, "rival" in fact && fact.rival].flatMap((id) => id || []);
}

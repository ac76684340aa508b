/** Judges a recorded roll again under other rules, with the faces that it showed. */
import { isOneOf } from "../common/check.ts";
import { range, sum } from "../common/numbers.ts";
import { ATTACK_SKILLS } from "../common/terms.ts";
import { same } from "../house/overrides.ts";
import type { HouseRules } from "../house/types.ts";
import { hits, reaches } from "../lua/pools.ts";
import { difficultyAgainst, findRole } from "../rift/creatures.ts";
import { difficultyForGap } from "../rift/ranks.ts";
import { type Score, scoreFaces } from "../rift/roll.ts";
import { resolveOpposed, succeeds } from "../rift/tests.ts";
import type { RecordedRoll, RollFact } from "./record.ts";

/** The rules that a roll was made under, and those to judge it by. */
export interface Compared {
  played: HouseRules;
  draft: HouseRules;
}

export interface Judgement {
  total: number;
  /** The Dificuldade, or the rival's total. */
  target: number;
  success: boolean;
}

/** A roll's total once some of its addends have other values. Those that it did not have stay out. */
function totalWith({ total, addends }: RecordedRoll, values: Record<string, number | undefined>): number {
  return total + sum(Object.entries(addends).map(([key, value]) => (values[key] ?? value) - value));
}

/** R6, R7. The record does not say which dice were kept, but the total does. */
function isTriple({ faces, addends, total, triple = false }: RecordedRoll, { played, draft }: Compared): boolean {
  if (same(played.rift.dice, draft.rift.dice)) return triple;
  const keptHighest = scoreFaces(faces, "advantage", played.rift.dice).total === total - sum(Object.values(addends));
  return scoreFaces(faces, keptHighest ? "advantage" : "disadvantage", draft.rift.dice).triple;
}

function riftScore(roll: RecordedRoll, { played, draft }: Compared): Score {
  const { attribute = 0, rankGap = 0 } = roll.addends;
  const { base, specialty, weakness, perRank } = draft.rift.creature;
  const letters = played.rift.creature.perRank && rankGap / played.rift.creature.perRank;
  const withRole = roll.role ? { ...roll, addends: { role: 0, ...roll.addends } } : roll;
  const total = totalWith(withRole, {
    ...{ base, specialty, weakness: -weakness, help: draft.rift.helpBonus },
    repeat: Math.min(attribute, draft.rift.repeatCap),
    rankGap: Math.round(letters * perRank),
    role: findRole(roll.role ?? "", draft)?.roll,
  });
  return { total, triple: isTriple(roll, { played, draft }) };
}

/** R8, R19. A card does not say whether its Dificuldade was typed, so one that is in the table is taken to be from it. */
function riftDifficulty({ difficulty = 0, meets }: RollFact, { played, draft }: Compared): number {
  const base = difficulty - difficultyAgainst(0, meets ?? null, played).total;
  const reach = (played.rift.difficulties.length - 1) / 2;
  const gaps = range(-reach, reach).sort((a, b) => Math.abs(a) - Math.abs(b));
  const gap = gaps.find((one) => difficultyForGap(one, played) === base);
  return difficultyAgainst(gap === undefined ? base : difficultyForGap(gap, draft), meets ?? null, draft).total;
}

export function rejudgeRift(fact: RollFact, rules: Compared): Judgement {
  const score = riftScore(fact.roll, rules);
  if (!fact.against) {
    const target = riftDifficulty(fact, rules);
    return { total: score.total, target, success: succeeds(score, target) };
  }
  const other = riftScore(fact.against, rules);
  return { total: score.total, target: other.total, success: resolveOpposed(score, other, rules.draft) === "active" };
}

function luaTotal(roll: RecordedRoll, rival: RecordedRoll | undefined, { draft }: Compared): number {
  const { training = 0, class: fromClass = 0 } = roll.addends;
  const isHalved = draft.lua.halveVontade && roll.tested[0] === "vontade" && isOneOf(ATTACK_SKILLS, rival?.tested[0]);
  const halved = isHalved ? -Math.ceil((training + fromClass) / 2) : 0;
  return totalWith({ ...roll, addends: { halved: 0, ...roll.addends } }, { halved, weapon: draft.lua.weapon.buff });
}

/** L25: `buff` is a Buff weapon's part in the attack roll, where that roll counts in the score. */
function clashScore({ total, addends: { weapon = 0, buff } }: RecordedRoll, { played, draft }: Compared): number {
  const counted = ({ lua }: HouseRules): number =>
    (lua.clash.weaponAfter ? 0 : weapon) + (buff === undefined ? 0 : lua.weapon.buff);
  return total - counted(played) + counted(draft);
}

export function rejudgeLua({ kind, roll, against, difficulty = 0 }: RollFact, rules: Compared): Judgement {
  if (against && kind === "clash") {
    const [total, target] = [clashScore(roll, rules), clashScore(against, rules)];
    return { total, target, success: total > target };
  }
  const total = luaTotal(roll, against, rules);
  if (against) {
    const target = luaTotal(against, roll, rules);
    return { total, target, success: hits(total, target, rules.draft) };
  }
  const target = kind === "rescue" ? rules.draft.lua.rescue.difficulty : difficulty;
  return { total, target, success: reaches(total, target) };
}

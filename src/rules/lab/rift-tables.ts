import { type Distribution, distribution } from "../dice/distribution.ts";
import { fillClock, tiedSegments } from "../durations/clocks.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { range } from "../common/numbers.ts";
import * as rift from "../rift/index.ts";
import { damageTable, entrySeries, series, signed, type Table } from "./table.ts";

export interface RiftOptions {
  /** The character's bonus and the challenge's Rank above theirs, where a table does not vary them. */
  bonus?: number;
  gap?: number;
  edge?: rift.Edge;
}

const BONUSES = range(0, 14);
const GAPS = range(-2, 3);
const THREAT_SIZES = [3, 4, 6];
/** Ímpeto 4, Graça 2 and a Traço, as in the author's example. */
const USUAL_BONUS = 8;

export function successTable({ edge = "normal" }: RiftOptions = {}, house = DEFAULT_HOUSE_RULES): Table {
  const chance = (bonus: number, gap: number): number =>
    rift.flatChances({ bonus, difficulty: rift.difficultyForGap(gap, house), ...rift.edgeSources(edge) }, house)
      .success;
  const lines = GAPS.map((gap) =>
    series(
      "gap",
      BONUSES.map((bonus) => chance(bonus, gap)),
      { gap: signed(gap) },
    ),
  );
  return {
    id: "success",
    unit: "chance",
    data: { dice: rift.testFormula(rift.edgeSources(edge), house) },
    x: BONUSES,
    series: lines,
  };
}

/** A creature `gap` letters above a character, or as near to that as the ladder allows. */
function facing(
  role: string,
  gap: number,
  house = DEFAULT_HOUSE_RULES,
): { creature: rift.Creature; rank: string; gap: number } {
  const { ranks } = house.rift;
  const letters = Math.min(Math.abs(gap), ranks.length - 1);
  const [low = "", high = ""] = [ranks[0]?.id, ranks[letters]?.id];
  const creature = { rank: gap > 0 ? high : low, role, specialty: "impeto", weakness: "encanto" };
  const rank = gap > 0 ? low : high;
  return { creature, rank, gap: rift.rankGap(creature.rank, rank, house) };
}

/** The chance that a character beats each Papel as the active side, or escapes its attack as the reacting one. */
export function opposedTable(
  side: "active" | "reacting",
  options: RiftOptions = {},
  house = DEFAULT_HOUSE_RULES,
): Table {
  const { gap = 0, edge = "normal" } = options;
  const lines = house.rift.roles.map((role) => {
    const { creature, rank } = facing(role.id, gap, house);
    const pair = side === "active" ? ([rift.FREE, rift.FREE] as const) : rift.creatureStats(creature, house).attack;
    const theirs = { bonus: rift.creatureBonus(creature, pair, rank, house) };
    const chance = (bonus: number): number => {
      const ours = { bonus, ...rift.edgeSources(edge) };
      return side === "active"
        ? rift.opposedChances(ours, theirs, house).active
        : 1 - rift.opposedChances(theirs, ours, house).active;
    };
    return entrySeries(role, "FL.Role", BONUSES.map(chance));
  });
  const data = { gap: signed(facing("", gap, house).gap), dice: rift.testFormula(rift.edgeSources(edge), house) };
  return { id: side === "active" ? "opposed" : "reaction", unit: "chance", data, x: BONUSES, series: lines };
}

/** R14: the exact chance of finishing a task before its approach closes or a threat clock of `threat` segments fills. */
export function taskChance(
  test: rift.FlatTest,
  size: number,
  threat: number | null,
  house = DEFAULT_HOUSE_RULES,
): number {
  const known = new Map<string, number>();
  function from(task: rift.TaskState, danger: number): number {
    if (task.status === "done") return 1;
    if (task.status === "blocked" || danger === threat) return 0;
    const key = `${task.filled} ${task.failures} ${danger}`;
    const cached = known.get(key);
    if (cached !== undefined) return cached;
    const disadvantages = (test.disadvantages ?? 0) + rift.taskDisadvantages(task);
    const odds = rift.flatChances({ ...test, disadvantages }, house);
    const after = (success: boolean, triple: boolean): number => {
      const segments = tiedSegments({ success, triple }, house).threat;
      const filled = threat === null ? 0 : fillClock({ size: threat, filled: danger }, segments).filled;
      return from(rift.advanceTask(task, { success, triple }, house), filled);
    };
    const chance =
      odds.triple * after(true, true) +
      (odds.success - odds.triple) * after(true, false) +
      (1 - odds.success) * after(false, false);
    known.set(key, chance);
    return chance;
  }
  return from({ size, filled: 0, failures: 0, status: "open" }, 0);
}

export function taskTable(
  { bonus = USUAL_BONUS, gap = 0, edge = "normal" }: RiftOptions = {},
  house = DEFAULT_HOUSE_RULES,
): Table {
  const test = { bonus, difficulty: rift.difficultyForGap(gap, house), ...rift.edgeSources(edge) };
  const x = range(2, 12);
  const chances = (threat: number | null): number[] => x.map((size) => taskChance(test, size, threat, house));
  const lines = [
    series("noThreat", chances(null)),
    ...THREAT_SIZES.map((size) => series("threat", chances(size), { size })),
  ];
  const data = {
    bonus: signed(bonus),
    difficulty: test.difficulty,
    failures: house.rift.failureLimit,
    dice: rift.testFormula(test, house),
  };
  return { id: "task", unit: "chance", data, x, series: lines };
}

/** The exact distribution of the damage of one attack, from 0 up. A lost or tied test counts as 0. */
export function riftDamageDistribution(
  attack: { roll: rift.FlatRoll; damage: string; damageDealt?: number },
  reaction: { roll: rift.FlatRoll; damageTaken?: number },
  house = DEFAULT_HOUSE_RULES,
): Distribution {
  const { active, activeTriple } = rift.opposedChances(attack.roll, reaction.roll, house);
  const dice = distribution(attack.damage);
  const chances = [1 - active];
  for (const triple of [false, true]) {
    const multiplier = rift.multiplierOf({ triple }, house);
    dice.chances.forEach((chance, index) => {
      const { total } = rift.resolveDamage({ ...attack, ...reaction, rolled: dice.min + index, multiplier });
      chances[total] = (chances[total] ?? 0) + chance * (triple ? activeTriple : active - activeTriple);
    });
  }
  return { min: 0, chances: Array.from(chances, (chance = 0) => chance) };
}

/** What a creature's attack does to a character who reacts with `bonus`. */
export function riftDamageTable(
  { bonus = USUAL_BONUS, gap = 0, edge = "normal" }: RiftOptions = {},
  house = DEFAULT_HOUSE_RULES,
): Table {
  const roll = { bonus, ...rift.edgeSources(edge) };
  const spreads = house.rift.roles.map((role) => {
    const { creature, rank } = facing(role.id, gap, house);
    const { attack, damage } = rift.creatureStats(creature, house);
    const theirs = { bonus: rift.creatureBonus(creature, attack, rank, house) };
    return entrySeries(role, "FL.Role", [...riftDamageDistribution({ roll: theirs, damage }, { roll }, house).chances]);
  });
  const data = { bonus: signed(bonus), gap: signed(facing("", gap, house).gap), dice: rift.testFormula(roll, house) };
  return damageTable("riftDamage", data, spreads);
}

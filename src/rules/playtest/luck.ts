/** Successes against the odds, so that bad luck can be told from a bad rule. */
import { sum } from "../common/numbers.ts";
import { type Character, type PlayedEntry, getOrAdd } from "./play.ts";
import { factsOf } from "./record.ts";

/** With fewer rolls than this, nothing is called lucky or unlucky. */
export const FEW_ROLLS = 20;
/** Fair dice stay within this many standard deviations 19 times in 20. */
const ORDINARY = 1.96;
const BANDS = 5;

export interface Luck {
  rolls: number;
  successes: number;
  /** The sum of the rolls' chances. */
  expected: number;
  /** The fewest and the most successes that ordinary luck gives. */
  low: number;
  high: number;
  verdict: "few" | "ordinary" | "lucky" | "unlucky";
}

export const ROLL_GROUPS = ["tests", "attacks", "defences"] as const;
type RollGroup = (typeof ROLL_GROUPS)[number];

export interface LuckReport {
  /** Every roll that the party had a part in, as the party saw it. */
  party: Luck;
  groups: Record<RollGroup, Luck>;
  /** The party's rolls by their chance: up to 20%, up to 40%, and so on. */
  bands: (Luck & { from: number; to: number })[];
  characters: (Luck & Character)[];
  /** After each of the party's rolls, its successes so far and those that the odds promised. */
  course: { successes: number[]; expected: number[] };
}

/** One roll as one of its sides saw it. Those of one `card` may share dice, as the targets of an area do. */
interface Trial {
  card: string;
  group: RollGroup;
  chance: number;
  success: boolean;
}

/** Trials that share dice are taken to rise and fall together, which can only make the ordinary range wider. */
function deviationOf(trials: readonly Trial[]): number {
  const cards = new Map<string, number>();
  for (const { card, chance } of trials) cards.set(card, (cards.get(card) ?? 0) + Math.sqrt(chance * (1 - chance)));
  return Math.sqrt(sum([...cards.values()].map((deviation) => deviation ** 2)));
}

function luckOf(trials: readonly Trial[]): Luck {
  const rolls = trials.length;
  const successes = trials.filter(({ success }) => success).length;
  const expected = sum(trials.map(({ chance }) => chance));
  // Successes are whole, so each end is rounded outwards from the half, as in a continuity correction.
  const margin = ORDINARY * deviationOf(trials);
  const [low, high] = [Math.max(0, Math.round(expected - margin)), Math.min(rolls, Math.round(expected + margin))];
  const outside = successes < low ? "unlucky" : successes > high ? "lucky" : "ordinary";
  return { rolls, successes, expected, low, high, verdict: rolls < FEW_ROLLS ? "few" : outside };
}

const bandOf = ({ chance }: Trial): number => Math.max(0, Math.ceil(chance * BANDS - 1e-9) - 1);

function runningTotals(values: number[]): number[] {
  let total = 0;
  return values.map((value) => (total += value));
}

export function luckReport(entries: readonly PlayedEntry[]): LuckReport {
  const party: Trial[] = [];
  const characters = new Map<Character, Trial[]>();
  for (const entry of entries) {
    for (const [place, { kind, who, rival, chance, success }] of factsOf(entry, "roll").entries()) {
      const isFight = kind === "attack" || kind === "clash";
      const card = isFight ? entry.id : `${entry.id} ${place}`;
      const sides: [Character, Trial][] = [
        [entry.character(who), { card, group: isFight ? "attacks" : "tests", chance, success }],
      ];
      if (rival) {
        const group = isFight ? "defences" : "tests";
        sides.push([entry.character(rival), { card, group, chance: 1 - chance, success: !success }]);
      }
      for (const [character, trial] of sides) getOrAdd(characters, character, () => []).push(trial);
      const [, own] = sides.find(([{ side }]) => side === "party") ?? [];
      if (own) party.push(own);
    }
  }
  const bands = new Map<number, Trial[]>();
  for (const trial of party) getOrAdd(bands, bandOf(trial), () => []).push(trial);
  const ofGroup = (wanted: RollGroup): Luck => luckOf(party.filter(({ group }) => group === wanted));
  return {
    party: luckOf(party),
    groups: { tests: ofGroup("tests"), attacks: ofGroup("attacks"), defences: ofGroup("defences") },
    bands: [...bands]
      .sort(([a], [b]) => a - b)
      .map(([band, trials]) => ({ from: band / BANDS, to: (band + 1) / BANDS, ...luckOf(trials) })),
    characters: [...characters]
      .map(([character, trials]) => ({ ...character, ...luckOf(trials) }))
      .sort((a, b) => b.side.localeCompare(a.side) || b.rolls - a.rolls),
    course: {
      successes: runningTotals(party.map(({ success }) => Number(success))),
      expected: runningTotals(party.map(({ chance }) => chance)),
    },
  };
}

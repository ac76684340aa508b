import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { unlisted } from "../house/entries.ts";
import { clamp } from "../common/numbers.ts";
import { plainDashes } from "../common/text.ts";

export interface Rank {
  id: string;
  sign: string;
  /** Letters above the lowest Rank. */
  index: number;
  /** What to show, sign included. */
  label: string;
}

/** R2: reads `A`, `a-` or `A+`. Undefined when the house rules do not list the letter. */
export function findRank(text: string, house = DEFAULT_HOUSE_RULES): Rank | undefined {
  if (typeof text !== "string") return undefined;
  const typed = plainDashes(text).trim();
  const sign = /[+-]$/.exec(typed)?.[0] ?? "";
  const letter = (sign ? typed.slice(0, -1) : typed).trim().toUpperCase();
  const index = house.rift.ranks.findIndex(({ id }) => id.toUpperCase() === letter);
  const entry = house.rift.ranks[index];
  return entry && { id: entry.id, sign, index, label: (entry.label ?? entry.id) + sign };
}

export function parseRank(text: string, house = DEFAULT_HOUSE_RULES): Rank {
  const rank = findRank(text, house);
  if (!rank) throw unlisted("unknownRank", text, house.rift.ranks);
  return rank;
}

/** The Rank itself, or the lowest one when the table has removed it. */
export function rankOrLowest(text: string, house = DEFAULT_HOUSE_RULES): string {
  return findRank(text, house) ? text : (house.rift.ranks[0]?.id ?? text);
}

/** R2: how many letters `rank` stands above `other`. Partial signs never count. */
export function rankGap(rank: string, other: string, house = DEFAULT_HOUSE_RULES): number {
  return parseRank(rank, house).index - parseRank(other, house).index;
}

/** R8: reads the table, and beyond either end continues at that end's step. */
export function difficultyForGap(gap: number, house = DEFAULT_HOUSE_RULES): number {
  const table = house.rift.difficulties;
  const reach = (table.length - 1) / 2;
  const at = (tableGap: number): number => table[tableGap + reach] ?? 0;
  const nearest = clamp(gap, -reach, reach);
  return at(nearest) + Math.abs(gap - nearest) * (at(nearest) - at(nearest - Math.sign(nearest)));
}

export function difficulty(challengeRank: string, rollerRank: string, house = DEFAULT_HOUSE_RULES): number {
  return difficultyForGap(rankGap(challengeRank, rollerRank, house), house);
}

/** R9: a challenge has its own Rank, or else the scene's, or else the roller's. Unlisted Ranks are passed over. */
export function challengeRank(
  ranks: { challenge?: string; scene?: string; roller: string },
  house = DEFAULT_HOUSE_RULES,
): string {
  return (
    [ranks.challenge, ranks.scene].find((rank) => rank && findRank(rank, house)) ?? rankOrLowest(ranks.roller, house)
  );
}

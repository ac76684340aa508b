import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { unlisted } from "../house/entries.ts";
import type { Entry } from "../house/types.ts";
import { clamp } from "../common/numbers.ts";
import { fold, plainDashes } from "../common/text.ts";

export interface Rank {
  id: string;
  sign: string;
  /** How many letters it stands above the lowest Rank. */
  index: number;
  /** Its name as users read it, with the sign. */
  label: string;
}

function matchRank(text: string, ranks: Entry[], isMatch: (entry: Entry, name: string) => boolean): Rank | undefined {
  if (typeof text !== "string") return undefined;
  const typed = plainDashes(text).trim();
  // A name that the GM gave may itself end in a sign, so the whole text is tried first.
  for (const sign of ["", ...(/[+-]$/.exec(typed) ?? [])]) {
    const name = typed.slice(0, typed.length - sign.length).trim();
    const index = ranks.findIndex((entry) => isMatch(entry, name));
    const entry = ranks[index];
    if (entry) return { id: entry.id, sign, index, label: (entry.label ?? entry.id) + sign };
  }
}

/** R2: reads a stored Rank, such as `A`, `a-` or `A+`, by its id. Undefined if the house rules do not list it. */
export function findRank(text: string, house = DEFAULT_HOUSE_RULES): Rank | undefined {
  return matchRank(text, house.rift.ranks, ({ id }, name) => id.toUpperCase() === name.toUpperCase());
}

/**
 * Reads a Rank that a person typed, by the name that they see, which the GM may have changed. An id still works where
 * no Rank is called that, so that links written before a renaming go on asking for the same Rank.
 */
export function findRankByName(text: string, house = DEFAULT_HOUSE_RULES): Rank | undefined {
  const named = matchRank(
    text,
    house.rift.ranks,
    ({ id, label = id }, name) => fold(plainDashes(label)) === fold(name),
  );
  return named ?? findRank(text, house);
}

export function parseRank(text: string, house = DEFAULT_HOUSE_RULES): Rank {
  const rank = findRank(text, house);
  if (!rank) throw unlisted("unknownRank", text, house.rift.ranks);
  return rank;
}

/** The Rank itself, or the lowest one when the GM has removed it. */
export function rankOrLowest(text: string, house = DEFAULT_HOUSE_RULES): string {
  return findRank(text, house) ? text : (house.rift.ranks[0]?.id ?? text);
}

/** R2: how many letters `rank` stands above `other`. Partial signs never count. */
export function rankGap(rank: string, other: string, house = DEFAULT_HOUSE_RULES): number {
  return parseRank(rank, house).index - parseRank(other, house).index;
}

/** R8: reads the table of Dificuldades. A gap beyond either end continues at that end's last step. */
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

/** R9: a challenge has its own Rank, or else the scene's, or else the roller's. A removed Rank is skipped. */
export function challengeRank(
  ranks: { challenge?: string; scene?: string; roller: string },
  house = DEFAULT_HOUSE_RULES,
): string {
  return (
    [ranks.challenge, ranks.scene].find((rank) => rank && findRank(rank, house)) ?? rankOrLowest(ranks.roller, house)
  );
}

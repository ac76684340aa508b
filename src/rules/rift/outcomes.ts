/** Counts the ways in which a test's dice can fall. It goes face by face, since there may be 20⁹ rolls to list. */
import { range } from "../common/numbers.ts";
import type { TestDice } from "../house/types.ts";
import type { Edge, Score } from "./roll.ts";

/** One score, and in how many of the equally likely rolls it comes up. */
export type Outcome = Score & { ways: number };

/** The rolls in which `placed` of the dice have been given a face so far. */
type Unfinished = Outcome & { placed: number };

const MOST_REMEMBERED = 60;
const remembered = new Map<string, Outcome[]>();

/** The faces are handed out from the first to be kept to the first to be dropped. */
function countWays(edge: Edge, { count, sides, extra, tripleSize, tripleFrom, tripleKeptOnly }: TestDice): Outcome[] {
  const rolled = edge === "normal" ? count : count + extra;
  const faces = edge === "advantage" ? range(1, sides).reverse() : range(1, sides);
  let rolls: Unfinished[] = [{ placed: 0, total: 0, triple: false, ways: 1 }];
  for (const face of faces) {
    const next = new Map<number, Unfinished>();
    for (const before of rolls) {
      const free = rolled - before.placed;
      // `choices` is how many sets of `showing` dice there are among the free ones.
      for (let showing = 0, choices = 1; showing <= free; choices = (choices * (free - showing)) / ++showing) {
        const kept = Math.max(0, Math.min(showing, count - before.placed));
        const [placed, total] = [before.placed + showing, before.total + kept * face];
        const triple = before.triple || (face >= tripleFrom && (tripleKeptOnly ? kept : showing) >= tripleSize);
        const key = 2 * (total * (rolled + 1) + placed) + Number(triple);
        next.set(key, { placed, total, triple, ways: (next.get(key)?.ways ?? 0) + before.ways * choices });
      }
    }
    rolls = [...next.values()];
  }
  return rolls.filter(({ placed }) => placed === rolled);
}

/** Every score of the dice alone. Treat the result as read-only. */
export function diceOutcomes(edge: Edge, dice: TestDice): Outcome[] {
  const key = `${edge} ${dice.count} ${dice.sides} ${dice.extra} ${dice.tripleSize} ${dice.tripleFrom} ${dice.tripleKeptOnly}`;
  const known = remembered.get(key);
  if (known) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const outcomes = countWays(edge, dice);
  remembered.set(key, outcomes);
  return outcomes;
}

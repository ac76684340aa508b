/** The fights that the lab is timed on. */
import { readFileSync } from "node:fs";
import { type Encounter, type Setup, sparringFighter } from "../../src/rules/lab/index.ts";

/** The tier ladder's fighter against their twin, at level 1 with a Normal technique, which rolls the fewest dice. */
export function duel(fights: number): Setup {
  const fighter = sparringFighter(1, 2);
  return { game: "lua", party: [fighter], foes: [fighter], fights };
}

/**
 * The four ready characters of A Dança da Lua against six opponents, as `labEncounterOf` gave them from the compendia,
 * with clashes on. It is a copy, so that tuning the compendia does not move the benchmark.
 */
export function partyFight(fights: number): Setup {
  const encounter: Encounter = JSON.parse(readFileSync(new URL("party-fight.json", import.meta.url), "utf8"));
  return { ...encounter, fights, tactics: { clash: true } };
}

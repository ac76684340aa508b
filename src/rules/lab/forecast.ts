/** A forecast is a simulation under fixed settings, so that one fight reads the same wherever it is asked for. */
import { oneOf } from "../common/check.ts";
import type { HouseOverrides } from "../house/types.ts";
import type { Setup } from "./setup.ts";
import { simulate } from "./simulation.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  type Forecast,
  forecastOf,
  isAtLeast,
  type Verdict,
  VERDICT_LIMITS,
} from "./verdict.ts";

const FORECAST_RUN = { fights: 20_000, margin: 0.01, seed: 1, maxRounds: VERDICT_LIMITS.rounds };

/** Fills in the forecast's settings where the setup gives none. */
export function forecastSetup(setup: Setup): Setup {
  return { ...FORECAST_RUN, ...setup, tactics: { clash: true, ...setup.tactics } };
}

export function forecast(setup: Setup, house: HouseOverrides = {}): Forecast {
  return forecastOf(simulate(forecastSetup(setup), house));
}

export interface CountedFight {
  count: number;
  forecast: Forecast;
}

export interface HowMany {
  /** The fewest copies that make the fight at least as difficult as was asked, or null if no number does. */
  count: number | null;
  /** What the fight is with that many. One more opponent can carry it past the difficulty that was asked for. */
  verdict: Verdict | null;
  /** Every number that was tried, from 1 up. */
  tried: CountedFight[];
}

/**
 * Finds how many copies of an opponent make a fight this difficult, and goes on until it is worse than that. It counts
 * up one by one, because a stalemate can lie between two difficulties.
 */
export async function howMany(
  forecastWith: (count: number) => Forecast | Promise<Forecast>,
  most: number,
  difficulty: Difficulty = "hard",
): Promise<HowMany> {
  oneOf(DIFFICULTIES, difficulty, "difficulty");
  const tried: CountedFight[] = [];
  for (let count = 1; count <= most; count++) {
    const forecast = await forecastWith(count);
    tried.push({ count, forecast });
    const { verdict } = forecast;
    if (verdict === "hopeless" || (verdict !== difficulty && isAtLeast(verdict, difficulty))) break;
  }
  const first = tried.find(({ forecast }) => isAtLeast(forecast.verdict, difficulty));
  return { count: first?.count ?? null, verdict: first?.forecast.verdict ?? null, tried };
}

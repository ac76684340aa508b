/** Turns the figures of simulated fights into a verdict that a GM can act on. */
import type { FightReport } from "./tally.ts";

/** From the easiest fight to the hardest. */
export const DIFFICULTIES = ["easy", "fair", "hard", "deadly", "hopeless"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A stalemate is a fight that too often does not end, whoever is ahead. */
export type Verdict = Difficulty | "stalemate";

/** [H] Neither author says what makes a fight hard, so all of these are ours. */
export const VERDICT_LIMITS = {
  /** The least chance of winning that each verdict asks for. */
  wins: { easy: 0.97, fair: 0.85, hard: 0.6, deadly: 0.25 },
  /** A sure win is easy only while the party averages fewer falls than this. */
  easyFalls: 0.5,
  /** The share of unfinished fights that makes a stalemate, unless the party loses even more of them. */
  unfinished: 0.1,
  /** A fight still going after this many rounds is unfinished. */
  rounds: 20,
} as const;

type Figures = Pick<FightReport, "wins" | "losses" | "draws" | "falls">;

export function verdictOf({ wins, losses, draws, falls }: Figures): Verdict {
  if (draws.value >= VERDICT_LIMITS.unfinished && draws.value >= losses.value) return "stalemate";
  const isCostly = falls.party.value >= VERDICT_LIMITS.easyFalls;
  const reached = DIFFICULTIES.find((id) => id === "hopeless" || wins.value >= VERDICT_LIMITS.wins[id]) ?? "hopeless";
  return reached === "easy" && isCostly ? "fair" : reached;
}

/** Whether a verdict is this difficulty or a worse one. A stalemate is none of them. */
export function isAtLeast(verdict: Verdict, difficulty: Difficulty): boolean {
  return verdict !== "stalemate" && DIFFICULTIES.indexOf(verdict) >= DIFFICULTIES.indexOf(difficulty);
}

export type Forecast = Omit<FightReport, "draws"> & {
  verdict: Verdict;
  /** The verdict that the margin of error also allows, if the fight is that close to a limit. */
  nearVerdict: Verdict | null;
  unfinished: FightReport["draws"];
};

export function forecastOf(report: FightReport): Forecast {
  const { draws, ...figures } = report;
  const verdict = verdictOf(report);
  const atEnd = (wins: "low" | "high", unfinished: "low" | "high"): Verdict =>
    verdictOf({
      ...report,
      wins: { ...report.wins, value: report.wins[wins] },
      draws: { ...draws, value: draws[unfinished] },
    });
  const nearVerdict = [atEnd("low", "high"), atEnd("high", "low")].find((other) => other !== verdict) ?? null;
  return { ...figures, verdict, nearVerdict, unfinished: draws };
}

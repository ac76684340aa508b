import { describe, expect, test } from "vitest";
import { forecast, howMany } from "../../src/rules/lab/forecast.ts";
import { rate } from "../../src/rules/lab/statistics.ts";
import { forecastOf, verdictOf } from "../../src/rules/lab/verdict.ts";

function figures(wins, losses, falls = 0, fights = 1000) {
  const [won, lost] = [wins, losses].map((share) => Math.round(share * fights));
  return {
    wins: rate(won, fights),
    losses: rate(lost, fights),
    draws: rate(fights - won - lost, fights),
    falls: { party: { value: falls } },
  };
}

test.each([
  [1, 0, 0, "easy"],
  [0.97, 0.03, 0.49, "easy"],
  [1, 0, 0.5, "fair"],
  [0.969, 0.031, 0, "fair"],
  [0.85, 0.15, 1, "fair"],
  [0.849, 0.151, 1, "hard"],
  [0.6, 0.4, 2, "hard"],
  [0.599, 0.401, 2, "deadly"],
  [0.25, 0.75, 3, "deadly"],
  [0.249, 0.751, 3, "hopeless"],
  [0.7, 0, 0, "stalemate"],
  [0.9, 0, 0, "stalemate"],
  [0.901, 0, 0, "fair"],
  [0, 0, 0, "stalemate"],
  [0.05, 0.8, 4, "hopeless"],
])("%d wins and %d losses, with %d falls, is %s", (wins, losses, falls, verdict) => {
  expect(verdictOf(figures(wins, losses, falls))).toBe(verdict);
});

test("a fight within the margin of a limit names the verdict across it", () => {
  expect(forecastOf(figures(0.61, 0.39, 2))).toMatchObject({ verdict: "hard", nearVerdict: "deadly" });
  expect(forecastOf(figures(0.72, 0.28, 2))).toMatchObject({ verdict: "hard", nearVerdict: null });
});

describe("how many", () => {
  const ladder = (verdicts, difficulty?) =>
    howMany((count) => ({ verdict: verdicts[count - 1] }), verdicts.length, difficulty);

  test("is the first hard number, and the count stops once it is worse", async () => {
    const found = await ladder(["easy", "stalemate", "hard", "hard", "deadly", "hopeless"]);
    expect([found.count, found.verdict, found.tried.length]).toEqual([3, "hard", 5]);
  });

  test("says so when one more skips the difficulty, or none reaches it", async () => {
    expect(await ladder(["fair", "deadly"])).toMatchObject({ count: 2, verdict: "deadly" });
    expect(await ladder(["easy", "stalemate"])).toMatchObject({ count: null, verdict: null });
    await expect(ladder(["easy"], "tough")).rejects.toMatchObject({ code: "notOneOf" });
  });

  test("agrees with the forecasts of a real fight", async () => {
    const attributes = { impeto: 4, graca: 3, astucia: 2, encanto: 1, conexao: 0 };
    const party = [{ kind: "character", name: "Hero", rank: "E", attributes, vida: 20 }];
    const foe = { kind: "creature", name: "Rat", rank: "E", role: "minion", specialty: "graca", weakness: "impeto" };
    const fight = (count) => forecast({ game: "rift", party, foes: Array(count).fill(foe), margin: 0.03 });
    const { count } = await howMany(fight, 30);
    expect(fight(count).wins.value).toBeLessThan(0.85);
    expect(fight(count - 1).wins.value).toBeGreaterThanOrEqual(0.85);
  });
});

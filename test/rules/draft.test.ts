import { expect, test } from "vitest";
import { draftEncounters } from "../../src/rules/lab/draft.ts";
import { rate } from "../../src/rules/lab/statistics.ts";
import { forecastOf } from "../../src/rules/lab/verdict.ts";

/** Each point of size costs the party one win in a hundred, and a wall is never finished. */
function draftFrom(sizes: Record<string, number>) {
  const judge = (group) => {
    const lost = Math.min(
      100,
      group.reduce((total, { id, count }) => total + sizes[id] * count, 0),
    );
    const stalled = group.some(({ id }) => id === "wall") ? 100 - lost : 0;
    const [wins, losses, draws] = [100 - lost - stalled, lost, stalled].map((count) => rate(count, 100));
    return forecastOf({ wins, losses, draws, falls: { party: { value: 0 } } });
  };
  return draftEncounters(
    Object.entries(sizes).map(([id, size]) => ({ id, size, distance: 0 })),
    judge,
  );
}

test("the largest that the party can beat leads the last fight, and nothing stalls", async () => {
  const encounters = await draftFrom({ rat: 1, wall: 30, wolf: 5, ogre: 20, dragon: 90 });
  expect(encounters.map(({ forecast }) => forecast.verdict)).toEqual(["easy", "fair", "hard"]);
  expect(encounters[2].opponents[0]).toEqual({ id: "ogre", count: 1 });
  expect(JSON.stringify(encounters)).not.toMatch(/wall|dragon/);
});

test("with too little to choose from, it gives the nearest fights in order, or none", async () => {
  const chances = async (sizes) => (await draftFrom(sizes)).map(({ forecast }) => forecast.wins.value);
  expect(await chances({ ogre: 18 })).toEqual([0.82, 0.64]);
  expect(await chances({ dragon: 90, wall: 5 })).toEqual([]);
});

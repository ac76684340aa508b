import { COUNTER_DICE, stepCounter } from "../durations/counters.ts";
import { range, sum } from "../common/numbers.ts";
import { series, type Table } from "./table.ts";

const NEGLIGIBLE = 1e-15;

/** R23: the exact chance that a counter still runs after 0, 1, 2… rolls, until that chance is negligible. */
export function counterSurvival(die: number): number[] {
  const survival = [];
  for (let dice = new Map([[die, 1]]), alive = 1; alive > NEGLIGIBLE; alive = sum([...dice.values()])) {
    survival.push(alive);
    const before = dice;
    dice = new Map();
    for (const [sides, chance] of before) {
      for (const next of range(1, sides).map((face) => stepCounter(sides, face))) {
        if (next !== null) dice.set(next, (dice.get(next) ?? 0) + chance / sides);
      }
    }
  }
  return survival;
}

export function counterTable(): Table {
  const x = range(0, 80);
  const lines = COUNTER_DICE.map((die) => series("counter", counterSurvival(die).slice(0, x.length), { die }));
  return { id: "counters", unit: "chance", data: {}, x, series: lines };
}

/** How many rolls each counter lasts: on average, half of the time, and nine times out of ten. */
export function counterLengthTable(): Table {
  const survivals = COUNTER_DICE.map(counterSurvival);
  const endedBy = (share: number): number[] =>
    survivals.map((alive) => alive.findIndex((chance) => 1 - chance >= share));
  const lines = [
    series("mean", survivals.map(sum)),
    series("median", endedBy(0.5)),
    series("ninthDecile", endedBy(0.9)),
  ];
  return { id: "counterLength", unit: "number", data: {}, x: [...COUNTER_DICE], series: lines };
}

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { simulate, Simulation } from "../../src/rules/lab/index.ts";
import { duel } from "./lab-fights.ts";
import { medianSeconds, type Section } from "./measure.ts";

const FIGHTS = 3000;

function liveKilobytes(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc()");
  return process.memoryUsage().heapUsed / 1000;
}

/** How much the heap grows while one simulation goes from its first tenth to its end. */
function heapGrowth(): number {
  const simulation = new Simulation(duel(10 * FIGHTS));
  simulation.step(FIGHTS);
  const before = liveKilobytes();
  simulation.step(9 * FIGHTS);
  const after = liveKilobytes();
  // Used after the measurement, so that it is still alive during it.
  simulation.report();
  return Math.max(0, after - before);
}

export function labScaling(): Section {
  const [few = NaN, many = NaN] = medianSeconds(
    () => simulate(duel(FIGHTS)),
    () => simulate(duel(10 * FIGHTS)),
  );
  return {
    title: `From ${FIGHTS} to ${10 * FIGHTS} fights`,
    figures: [
      { name: "Time", value: many / few, unit: "×", atLeast: 7, atMost: 13 },
      // Keeping one number for each fight would already pass this.
      { name: "Growth of the live heap", value: heapGrowth(), unit: "KB", atMost: 100 },
    ],
  };
}

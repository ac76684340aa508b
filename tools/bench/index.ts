import { parseArgs } from "node:util";
import { areaScaling } from "./area.ts";
import { oddsSpeed } from "./lab-odds.ts";
import { labScaling } from "./lab-scaling.ts";
import { duelSpeed, partySpeed } from "./lab-speed.ts";
import { workerSpeedup } from "./lab-workers.ts";
import { type Figure, holds, type Section } from "./measure.ts";
import { playtestScaling } from "./playtest.ts";
import { startupSize } from "./startup.ts";
import { worldScaling } from "./world.ts";

const SECTIONS: Record<string, () => Section | Promise<Section>> = {
  lab: duelSpeed,
  party: partySpeed,
  workers: workerSpeedup,
  scaling: labScaling,
  odds: oddsSpeed,
  startup: startupSize,
  world: worldScaling,
  playtest: playtestScaling,
  area: areaScaling,
};

const shown = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function line(figure: Figure): string {
  const { name, value, unit, atLeast, atMost } = figure;
  const bounds = [
    atLeast === undefined ? [] : `≥ ${shown(atLeast)}`,
    atMost === undefined ? [] : `≤ ${shown(atMost)}`,
  ].flat();
  const verdict = bounds.length > 0 ? `${holds(figure) ? "holds" : "MISSED"} (${bounds.join(", ")})` : "";
  return `  ${name.padEnd(32)}${shown(value).padStart(12)} ${unit.padEnd(10)}${verdict}`.trimEnd();
}

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const summary: Record<string, number> = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  const measure = SECTIONS[name];
  if (!measure) throw new Error(`There is no benchmark "${name}". There are ${Object.keys(SECTIONS).join(", ")}.`);
  const section = await measure();
  console.log([section.title, ...section.figures.map(line), ""].join("\n"));
  Object.assign(summary, section.summary);
  if (!section.figures.every(holds)) process.exitCode = 1;
}
if (values.json) console.log(JSON.stringify(summary));

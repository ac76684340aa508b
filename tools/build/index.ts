import { bundleCli, bundleTable } from "./bundles.ts";
import { DIST, messageOf } from "./project.ts";
import { buildSystem } from "./system.ts";

const PARTS = new Map([
  ["system", () => buildSystem(DIST)],
  ["table", bundleTable],
  ["cli", bundleCli],
]);

async function buildPart(name: string): Promise<void> {
  try {
    const build = PARTS.get(name);
    if (!build) throw new Error(`The parts are ${[...PARTS.keys()].join(", ")}.`);
    await build();
    // Standard output stays empty, because `npm pack` runs the build and prints the tarball's name there.
    console.error(`Built ${name}.`);
  } catch (error) {
    console.error(`Could not build ${name}. ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

const asked = process.argv.slice(2);
await Promise.all((asked.length > 0 ? asked : [...PARTS.keys()]).map(buildPart));

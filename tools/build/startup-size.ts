import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseAst } from "vite";
import { DIST, readManifest } from "./project.ts";

export const STARTUP_BUDGET = 600_000;

/** The scripts that load with every world: the manifest's modules and all that they import statically. */
export function startupScripts(systemDir = DIST): string[] {
  const scripts = new Set(readManifest(systemDir).esmodules.map((path) => join(systemDir, path)));
  // Iterating a Set also visits what is added on the way.
  for (const script of scripts) {
    for (const statement of parseAst(readFileSync(script, "utf8")).body) {
      if ("source" in statement && statement.source) scripts.add(join(dirname(script), statement.source.value));
    }
  }
  return [...scripts];
}

/** Their size in bytes, uncompressed. */
export function startupBytes(systemDir = DIST): number {
  return startupScripts(systemDir).reduce((sum, script) => sum + statSync(script).size, 0);
}

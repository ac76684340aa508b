import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { STARTUP_BUDGET, startupBytes } from "../build/startup-size.ts";
import { buildSystem } from "../build/system.ts";
import type { Section } from "./measure.ts";

/** Builds afresh, so that a stale dist/ is never what gets measured. */
export async function startupSize(): Promise<Section> {
  const folder = mkdtempSync(join(tmpdir(), "fratura-e-lua-bench-"));
  try {
    await buildSystem(folder);
    const size = { name: "Minified, with static imports", value: startupBytes(folder) / 1000, unit: "KB" };
    return { title: "JavaScript that loads with a world", figures: [{ ...size, atMost: STARTUP_BUDGET / 1000 }] };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

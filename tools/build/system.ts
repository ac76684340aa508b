import { join } from "node:path";
import { build, type Plugin } from "vite";
import { ROOT } from "./project.ts";

/** What `vite build` does, into any folder and with only its warnings printed. */
export async function buildSystem(outDir: string, plugins: Plugin[] = []): Promise<void> {
  await build({ configFile: join(ROOT, "vite.config.ts"), logLevel: "warn", plugins, build: { outDir } });
}

import { build, mergeConfig, type InlineConfig, type UserConfig } from "vite";
import { ROOT } from "./project.ts";

/** What the system, the rules, the practice table and the command are all built with. */
export const SHARED: UserConfig = {
  root: ROOT,
  base: "./",
  publicDir: false,
  build: {
    target: "es2022",
    // Browsers of Foundry v13's time. For older ones, Vite would rewrite light-dark() into variables.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licenses/libraries.md" },
    // Foundry registers sheets and names hooks by class name.
    rolldownOptions: { checks: { pluginTimings: false }, output: { keepNames: true } },
  },
};

/** Builds with the shared options and these, leaving vite.config.ts aside. */
export async function bundle(config: InlineConfig): Promise<void> {
  await build({ ...mergeConfig(SHARED, config), configFile: false, logLevel: "warn" });
}

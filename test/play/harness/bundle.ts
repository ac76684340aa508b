/** Runs once before the play tests. Each tab needs its own copy of every module, so they load one bundle each. */
import { join } from "node:path";
import { build } from "vite";
import { systemStrings } from "../../../tools/build/lang.ts";
import { expandPacks } from "../../../tools/build/packs/expand.ts";
import { builtManifest } from "../../../tools/build/packs/manifest.ts";
import { ROOT } from "../../../tools/build/project.ts";

export default async function bundle(project) {
  const { output } = await build({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: {
        input: join(ROOT, "test/play/harness/client.ts"),
        output: { format: "iife", keepNames: true },
      },
    },
  });
  project.provide("script", output[0].code);
  project.provide("strings", { en: systemStrings("en"), "pt-BR": systemStrings("pt-BR") });
  const packs = expandPacks();
  project.provide("manifest", builtManifest(packs));
  project.provide(
    "packs",
    JSON.stringify(packs, (key, value) => (key === "_key" ? undefined : value)),
  );
}

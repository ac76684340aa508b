import { join } from "node:path";
import { BUILD, packageJson, ROOT } from "./project.ts";
import { bundle } from "./shared-config.ts";

/** The rules alone, in one readable file that needs neither Foundry nor any package. */
export function bundleRules(outDir: string): Promise<void> {
  return bundle({
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      license: false,
      rolldownOptions: {
        input: join(ROOT, "src/rules/standalone.ts"),
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "rules.js", codeSplitting: false },
      },
    },
  });
}

export function bundleTable(): Promise<void> {
  return bundle({
    root: join(ROOT, "tools/table"),
    publicDir: "public",
    // PIXI alone passes Vite's usual limit, and the table is served from loopback.
    build: { outDir: join(BUILD, "table"), emptyOutDir: true, chunkSizeWarningLimit: 4000 },
  });
}

/** The command. Only package.json's `dependencies` are installed beside it, so all else is bundled in. */
export function bundleCli(): Promise<void> {
  const { dependencies } = packageJson();
  return bundle({
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: join(ROOT, "tools/cli/main.ts"),
      outDir: join(BUILD, "cli"),
      emptyOutDir: true,
      // As deep in the package as tools/cli/ is, so that both find its root alike.
      rolldownOptions: { output: { entryFileNames: "main.js", chunkFileNames: "[name]-[hash].js" } },
    },
  });
}

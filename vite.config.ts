import { join, relative } from "node:path";
import { defineConfig, mergeConfig } from "vite";
import { DIST, ROOT } from "./tools/build/project.ts";
import { SHARED } from "./tools/build/shared-config.ts";
import { systemFolder } from "./tools/build/system-folder.ts";

/** Foundry needs the names of classes. Those of functions would add a seventh to the script, and source maps have them. */
const keepNames = { class: true, function: false };

const sourcesNamed = (pattern: RegExp) => (id: string) =>
  /^src\b/.test(relative(ROOT, id)) && pattern.test(relative(ROOT, id));

/**
 * Builds the system into dist/, as it goes into Foundry's Data/systems/. Vite's library mode is not used, because it
 * would inline the fonts and misplace the lab's worker.
 */
export default mergeConfig(
  SHARED,
  defineConfig({
    plugins: [systemFolder()],
    build: {
      outDir: DIST,
      // A linked Foundry may have the packs open. The plugin removes stale files instead.
      emptyOutDir: false,
      sourcemap: true,
      // The importer's chunk holds jschardet's models. It loads only when the GM opens that window.
      chunkSizeWarningLimit: 1500,
      cssCodeSplit: false,
      rolldownOptions: {
        input: join(ROOT, "src/main.ts"),
        preserveEntrySignatures: "strict",
        output: {
          minify: { compress: { keepNames }, mangle: { keepNames } },
          // system.json names the entry and the stylesheet, so they have no hash.
          entryFileNames: "fratura-e-lua.js",
          chunkFileNames: "chunks/[name]-[hash].js",
          assetFileNames: ({ names: [name = ""] }) => {
            if (name.endsWith(".css")) return "fratura-e-lua.css";
            return /\.woff2?$/.test(name) ? "fonts/[name][extname]" : "assets/[name]-[hash][extname]";
          },
          // All that loads with a world is one chunk, apart from the entry. Foundry may load the entry under another
          // URL, and a chunk that imported it would then run it a second time.
          codeSplitting: {
            groups: [
              { name: "startup", tags: ["$initial"], test: /^(?!.*src[\\/]main\.ts)/ },
              // What loads on demand. Each group also takes what it imports, unless an earlier one has it.
              { name: "house-rules", test: sourcesNamed(/house|rule-(changes|value)/) },
              { name: "lab", test: sourcesNamed(/lab|forecast|playtest|fratura/) },
              { name: "importer", test: sourcesNamed(/kits/) },
            ],
          },
        },
      },
    },
  }),
);

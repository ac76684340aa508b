import { join } from "node:path";
import { build, mergeConfig, type InlineConfig, type Plugin } from "vite";
import { BUILD, packageJson, ROOT } from "./project.ts";

const SHARED: InlineConfig = {
  configFile: false,
  root: ROOT,
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2022",
    // Browsers of Foundry v13's time. For older ones, Vite would rewrite light-dark() into variables.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    emptyOutDir: false,
    sourcemap: true,
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licenses/libraries.md" },
    // Foundry registers sheets and names hooks by class name.
    rolldownOptions: { checks: { pluginTimings: false }, output: { keepNames: true } },
  },
};

async function bundle(config: InlineConfig): Promise<void> {
  await build(mergeConfig(SHARED, config));
}

/** What Foundry loads. Vite's library mode would inline the fonts and misplace workers. */
export function bundleSystem(outDir: string, plugins: Plugin[] = []): Promise<void> {
  return bundle({
    plugins,
    build: {
      outDir,
      cssCodeSplit: false,
      rolldownOptions: {
        input: join(ROOT, "src/main.ts"),
        preserveEntrySignatures: "strict",
        output: {
          entryFileNames: "fratura-e-lua.js",
          chunkFileNames: "chunks/[name]-[hash].js",
          // One file for all that loads with a world. It is not the entry, which Foundry may load under another URL.
          codeSplitting: { groups: [{ name: "startup", tags: ["$initial"], test: /^(?!.*src[\\/]main\.ts)/ }] },
          assetFileNames: ({ names: [name = ""] }) => {
            if (name.endsWith(".css")) return "fratura-e-lua.css";
            return /\.woff2?$/.test(name) ? "fonts/[name][extname]" : "assets/[name]-[hash][extname]";
          },
        },
      },
    },
  });
}

/** The rules alone, in one readable file that needs neither Foundry nor any package. */
export function bundleRules(outDir: string): Promise<void> {
  return bundle({
    build: {
      outDir,
      minify: false,
      license: false,
      sourcemap: false,
      rolldownOptions: {
        input: join(ROOT, "src/rules/index.ts"),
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
    build: { outDir: join(BUILD, "table"), emptyOutDir: true, sourcemap: false, chunkSizeWarningLimit: 4000 },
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
      sourcemap: false,
      // As deep in the package as tools/cli/ is, so that both find its root alike.
      rolldownOptions: { output: { entryFileNames: "main.js", chunkFileNames: "[name]-[hash].js" } },
    },
  });
}

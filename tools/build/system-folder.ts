import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { bundleRules } from "./bundles.ts";
import { iconFiles } from "./icons.ts";
import { languageFiles } from "./lang.ts";
import { licenceFiles } from "./licences.ts";
import { mapFiles } from "./maps.ts";
import { writePack } from "./packs/compile.ts";
import { expandPacks, type ExpandedPack } from "./packs/expand.ts";
import { builtManifest } from "./packs/manifest.ts";
import { manualPictures } from "./packs/manual.ts";
import { DIST, filesIn, packageJson, readManifest, ROOT, sourcesIn, write, type BuiltFile } from "./project.ts";

/** The sources that no script imports, and that `vite build --watch` would not otherwise notice. */
const WATCHED = ["system.json", "templates", "lang", "packs", "docs/manual"];

/** Handlebars indents every line that an indented partial writes, those of a user's own text included. */
function unindentPartials(template: string): string {
  return template.replace(/^[ \t]+(?=\{\{#?>)/gm, "");
}

/** Everything in the system's folder but its scripts, styles and packs. */
function plainFiles(packs: ExpandedPack[]): BuiltFile[] {
  const manifest = readManifest();
  const { version } = packageJson();
  if (manifest.version !== version) {
    throw new Error(`system.json has version ${manifest.version}, but package.json has ${version}.`);
  }
  return [
    // Without this, Node would take rules.js for CommonJS once it is out of the checkout.
    ["package.json", `{ "type": "module" }\n`],
    ...[...sourcesIn("templates")].map(([path, text]): BuiltFile => [path, unindentPartials(text)]),
    ...languageFiles(manifest),
    ...iconFiles(new Map(packs.map((pack) => [`packs/${pack.name}`, JSON.stringify(pack.documents)]))),
    ...licenceFiles(),
    ...manualPictures(),
    ...mapFiles(),
    // Last, so that nothing takes a first build that failed halfway for a system.
    ["system.json", `${JSON.stringify(builtManifest(packs), null, 2)}\n`],
  ];
}

/** Foundry's hot reload redraws its windows for every file that is written, so unchanged ones are left alone. */
function writeIfChanged(path: string, content: BuiltFile[1]): void {
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) write(path, content);
}

/** Removes what an earlier build left in dist/. The files inside a pack are LevelDB's own to manage. */
function removeStale(current: string[], packs: ExpandedPack[]): void {
  for (const path of filesIn(DIST)) {
    const inUse = current.includes(path) || packs.some((pack) => path.startsWith(`${pack.path}/`));
    if (!inUse) rmSync(join(DIST, path));
  }
}

/** The Vite plugin that makes a whole Foundry system of the bundle, updating the folder in place. */
export function systemFolder(): Plugin {
  let packs: ExpandedPack[] = [];
  let files: BuiltFile[] = [];
  /** Each pack as it was last written, so that a watch build compiles only those that changed. */
  const written = new Map<string, string>();

  /** Returns the names of the packs that could not be opened. */
  async function writePacks(outDir: string): Promise<string[]> {
    const results = packs.map(async (pack) => {
      const text = JSON.stringify(pack);
      if (written.get(pack.name) !== text && !(await writePack(pack, outDir))) return [pack.name];
      written.set(pack.name, text);
      return [];
    });
    return (await Promise.all(results)).flat();
  }

  return {
    name: "system-folder",
    apply: "build",

    // The sources are read before anything is written, so a mistake in one leaves the last build whole.
    buildStart() {
      for (const path of WATCHED) this.addWatchFile(join(ROOT, path));
      packs = expandPacks();
      files = plainFiles(packs);
    },

    async writeBundle({ dir = DIST }, bundle) {
      const [skipped] = await Promise.all([writePacks(dir), bundleRules(dir)]);
      if (skipped.length > 0) {
        this.warn(
          `These packs are in use or damaged, and were not rebuilt: ${skipped.join(", ")}. ` +
            "If Foundry has them open, return to its setup screen and build again. Otherwise delete them.",
        );
      }
      for (const [path, content] of files) writeIfChanged(join(dir, path), content);
      // Any other folder may hold someone's own files.
      if (resolve(dir) !== DIST) return;
      removeStale([...Object.keys(bundle), "rules.js", ...files.map(([path]) => path)], packs);
    },
  };
}

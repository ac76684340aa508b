import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundleRules, bundleSystem } from "./bundles.ts";
import { buildIcons } from "./icons.ts";
import { buildLanguages } from "./lang.ts";
import { copyLicences } from "./licences.ts";
import { writePack } from "./packs/compile.ts";
import { expandPacks } from "./packs/expand.ts";
import { copyManualPictures } from "./packs/manual.ts";
import { packageJson, readManifest, ROOT, sourcesIn, write } from "./project.ts";

/** Handlebars indents every line that an indented partial writes, those of a user's own text included. */
function unindentPartials(template: string): string {
  return template.replace(/^[ \t]+(?=\{\{#?>)/gm, "");
}

/** Writes the complete system, as it goes into Foundry's Data/systems/. */
export async function buildSystem(outDir: string): Promise<void> {
  const manifest = readManifest();
  const { version } = packageJson();
  if (manifest.version !== version) {
    throw new Error(`system.json has version ${manifest.version}, but package.json has ${version}.`);
  }
  const packs = expandPacks();

  rmSync(outDir, { recursive: true, force: true });
  // Without this, Node would take rules.js for CommonJS once it is out of the checkout.
  write(join(outDir, "package.json"), `{ "type": "module" }\n`);
  for (const [path, template] of sourcesIn("templates")) write(join(outDir, path), unindentPartials(template));
  buildLanguages(manifest, outDir);
  buildIcons(new Map(packs.map((pack) => [`packs/${pack.name}`, JSON.stringify(pack.documents)])), outDir);
  copyLicences(outDir);
  copyManualPictures(outDir);
  await Promise.all([bundleSystem(outDir), bundleRules(outDir), ...packs.map((pack) => writePack(pack, outDir))]);
  // Last, so that nothing takes a build that failed halfway for a system.
  cpSync(join(ROOT, "system.json"), join(outDir, "system.json"));
}

import { cp, lstat, mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DIST, readManifest } from "../build/project.ts";
import { readArguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import { dataFolderAt, findDataFolder } from "./foundry-folder.ts";
import type { Translate } from "./i18n.ts";
import { requireBuilt, thisMachine } from "./places.ts";

/** Copies or links beside the target and then swaps by renaming, so that the previous folder outlives any failure. */
export async function replaceFolder(source: string, target: string, { link = false } = {}): Promise<void> {
  const present = await lstat(target).catch(() => null);
  if (present?.isDirectory() && existsSync(join(target, ".git"))) {
    throw new CliError("CLI.install.checkout", { folder: target });
  }
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  const [next, previous] = [join(staging, "next"), join(staging, "previous")];
  let movedAside = false;
  try {
    // On Windows, a junction needs no administrator. Elsewhere it is an ordinary link.
    await (link ? symlink(source, next, "junction") : cp(source, next, { recursive: true }));
    if (present) await rename(target, previous);
    movedAside = present !== null;
    await rename(next, target);
  } catch (cause) {
    if (movedAside) {
      await rename(previous, target).catch(() => {
        throw new CliError("CLI.install.stranded", { previous, target }, { cause });
      });
    }
    await rm(staging, { recursive: true });
    throw new CliError("CLI.install.failed", {}, { cause });
  }
  await rm(staging, { recursive: true });
}

export async function run(args: string[], t: Translate): Promise<void> {
  const { values, positionals } = readArguments(args, { link: { type: "boolean" } }, 1);
  const [given] = positionals;
  const data = given === undefined ? findDataFolder(thisMachine()) : dataFolderAt(given);
  requireBuilt(DIST, "system.json");
  const { id, version } = readManifest(DIST);
  const folder = join(data, "systems", id);
  await replaceFolder(DIST, folder, values);
  console.log(t(values.link ? "CLI.install.linked" : "CLI.install.done", { version, folder, source: DIST }));
}

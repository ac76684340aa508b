import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readJson } from "../build/project.ts";
import { CliError } from "./errors.ts";
import { appDataFolder, type Machine } from "./places.ts";

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Compares names, because on Windows and macOS any project's `data` would pass for Foundry's `Data`. */
function holds(folder: string, name: string): boolean {
  return isFolder(join(folder, name)) && readdirSync(folder).includes(name);
}

/** Whoever moves their user data leaves its new place in the old one's Config/options.json. */
function movedTo(folder: string): string | undefined {
  const path = join(folder, "Config", "options.json");
  if (!existsSync(path)) return undefined;
  try {
    const { dataPath } = readJson<{ dataPath?: string | null }>(path);
    return dataPath ? resolve(folder, dataPath) : undefined;
  } catch {
    throw new CliError("CLI.install.badOptions", { path });
  }
}

function movedData(from: string, to: string): string {
  if (!holds(to, "Data")) throw new CliError("CLI.install.movedAway", { from, to });
  return join(to, "Data");
}

/** Foundry's `Data` folder, given the user data folder or `Data` itself. */
export function dataFolderAt(given: string): string {
  const folder = resolve(given);
  if (!given || !isFolder(folder)) throw new CliError("CLI.install.noSuchFolder", { folder: given && folder });
  if (holds(folder, "Data")) return join(folder, "Data");
  if (basename(folder) === "Data" || (holds(folder, "systems") && holds(folder, "worlds"))) return folder;
  const moved = movedTo(folder);
  if (moved) return movedData(folder, moved);
  throw new CliError("CLI.install.wrongFolder", { folder });
}

function usualPlaces(machine: Machine): string[] {
  const { platform, home, env } = machine;
  if (env.FOUNDRY_VTT_DATA_PATH) return [resolve(env.FOUNDRY_VTT_DATA_PATH)];
  const servers = platform === "linux" ? [join(home, "FoundryVTT"), join(home, "foundrydata")] : [];
  return [join(appDataFolder(machine), "FoundryVTT"), ...servers];
}

/** Foundry's `Data` folder, in the first of its usual places that has one. */
export function findDataFolder(machine: Machine): string {
  const places = usualPlaces(machine);
  for (const place of places) {
    const moved = movedTo(place);
    if (moved) return movedData(place, moved);
    if (holds(place, "Data")) return join(place, "Data");
  }
  throw new CliError("CLI.install.notFound", { places: places.map((place) => `  ${place}`).join("\n") });
}

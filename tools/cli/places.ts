import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { CliError } from "./errors.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

/** Where programs keep a user's data. */
export function appDataFolder({ platform, home, env }: Machine): string {
  if (platform === "win32") return env.LOCALAPPDATA || join(home, "AppData", "Local");
  if (platform === "darwin") return join(home, "Library", "Application Support");
  return env.XDG_DATA_HOME || join(home, ".local", "share");
}

/** Refuses a folder of the package that the build has not finished. */
export function requireBuilt(folder: string, file: string): void {
  const path = join(folder, file);
  if (!existsSync(path)) throw new CliError("CLI.error.notBuilt", { path });
}

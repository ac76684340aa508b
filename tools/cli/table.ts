import { join, resolve } from "node:path";
import { BUILD, DIST } from "../build/project.ts";
import { startTable } from "../table/server/index.ts";
import { CorruptFile } from "../table/server/store.ts";
import { readArguments } from "./arguments.ts";
import { CliError, codeOf } from "./errors.ts";
import type { Translate } from "./i18n.ts";
import { appDataFolder, requireBuilt, thisMachine } from "./places.ts";

/** Beside Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = "30001";

function readPort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65535) throw new CliError("CLI.table.badPort", { port: text });
  return Number(text);
}

export async function run(args: string[], t: Translate): Promise<void> {
  const { values } = readArguments(args, { data: { type: "string" }, port: { type: "string" } });
  const port = readPort(values.port ?? (process.env.PORT || DEFAULT_PORT));
  const dataDir = resolve(values.data ?? join(appDataFolder(thisMachine()), "fratura-e-lua", "table"));
  const clientDir = join(BUILD, "table");
  requireBuilt(DIST, "system.json");
  requireBuilt(clientDir, "index.html");

  const table = await startTable({ systemDir: DIST, clientDir, dataDir, port }).catch((cause: unknown) => {
    if (codeOf(cause) === "EADDRINUSE") throw new CliError("CLI.table.portTaken", { port });
    if (cause instanceof CorruptFile)
      throw new CliError("CLI.table.corrupt", { path: cause.path }, { cause: cause.cause });
    throw new CliError("CLI.table.failed", {}, { cause });
  });
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  console.log(t("CLI.table.running", { url: table.url, folder: dataDir }));
  await stopped;
  await table.close();
}

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/house/defaults.ts";
import { HOUSE_LIMITS, importRules } from "../../src/rules/house/editor.ts";
import type { HouseRules } from "../../src/rules/house/types.ts";
import { CliError, codeOf } from "./errors.ts";
import type { Placeholders, Translate } from "./i18n.ts";

/** Reads at most one byte past the limit: enough for the reader to refuse a larger file at once. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch((error: unknown) => {
    throw codeOf(error) === "EISDIR" ? new CliError("CLI.error.notFile", { path }) : error;
  });
}

/** The problems of a file, one to a line, each with its field. */
export function reasonsOf(problems: { field: string; code: string; data: Placeholders }[], t: Translate): string {
  const reasons = problems.map(({ field, code, data }) => {
    const reason = t(`FL.Error.${code}`, data);
    return reason.includes(field) ? `  ${reason}` : `  ${field}: ${reason}`;
  });
  return reasons.join("\n");
}

/** The house rules in a file exported from the game, or the defaults when no file is named. */
export async function readHouseRules(path: string | undefined, t: Translate): Promise<HouseRules> {
  if (path === undefined) return DEFAULT_HOUSE_RULES;
  // UTF-8 takes up to three bytes for each unit of a string's length.
  const checked = importRules(new TextDecoder().decode(await readUpTo(path, 3 * (HOUSE_LIMITS.fileLength + 1))));
  if (checked.ok) return checked.rules;
  throw new CliError("CLI.houseRules.refused", { path, reasons: reasonsOf(checked.problems, t) });
}

import { RuleError } from "../../src/rules/common/errors.ts";
import { messageOf } from "../build/project.ts";
import type { Placeholders, Translate } from "./i18n.ts";

/** A refusal, which the user reads in their language. It ends with the explanation of its cause, if it has one. */
export class CliError extends Error {
  readonly key: string;
  readonly data: Placeholders;

  constructor(key: string, data: Placeholders = {}, options?: ErrorOptions) {
    super(key, options);
    this.key = key;
    this.data = data;
  }
}

const SYSTEM_ERRORS = new Map([
  ["EACCES", "CLI.error.denied"],
  ["EPERM", "CLI.error.denied"],
  ["EROFS", "CLI.error.denied"],
  ["EBUSY", "CLI.error.busy"],
  ["EEXIST", "CLI.error.notFolder"],
  ["ENOTDIR", "CLI.error.notFolder"],
  ["EISDIR", "CLI.error.notFile"],
  ["ENOENT", "CLI.error.missing"],
  ["ENOSPC", "CLI.error.diskFull"],
]);

/** The code of an error from the operating system, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Looks through causes too, because the errors that wrap them are in English. */
function explainSystemError(error: unknown, t: Translate): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const key = SYSTEM_ERRORS.get(codeOf(error));
  return key && "path" in error ? t(key, { path: String(error.path) }) : explainSystemError(error.cause, t);
}

export function explain(error: unknown, t: Translate): string {
  if (error instanceof CliError) {
    return t(error.key, error.data) + (error.cause === undefined ? "" : ` ${explain(error.cause, t)}`);
  }
  if (error instanceof RuleError) return t(`FL.Error.${error.code}`, error.data);
  return explainSystemError(error, t) ?? messageOf(error);
}

import { parseArgs, type ParseArgsConfig } from "node:util";
import { integer } from "../../src/rules/common/check.ts";
import { RuleError, show } from "../../src/rules/common/errors.ts";
import { CliError } from "./errors.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Arguments<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

/** Node's `parseArgs`, with refusals that can be translated. */
export function readArguments<const T extends Options>(args: string[], options: T, maxPositionals = 0): Arguments<T> {
  const known: Options = options;
  const { tokens, positionals } = parseArgs({ args, options: known, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const data = { option: token.rawName };
    const type = known[token.name]?.type;
    if (!type) throw new CliError("CLI.error.unknownOption", data);
    if (type === "boolean" && token.value !== undefined) throw new CliError("CLI.error.unwantedValue", data);
    const tookNextOption = !token.inlineValue && /^-./.test(token.value ?? "");
    if (type === "string" && (!token.value || tookNextOption)) throw new CliError("CLI.error.missingValue", data);
  }
  const extra = positionals[maxPositionals];
  if (extra !== undefined) throw new CliError("CLI.error.extraArgument", { argument: extra });
  return parseArgs({ args, options, allowPositionals: true });
}

export function numberOption(text: string | undefined, field: string, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  if (!/^[+-]?\d+$/.test(text)) throw new RuleError("notInteger", { field, value: show(text) });
  return integer(Number(text), field, min, max);
}

/** Separates the options that every command has, wherever they stand, from the rest. */
export function readCommonOptions(args: string[]): { lang?: string; help: boolean; version: boolean; rest: string[] } {
  const options = {
    lang: { type: "string" },
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  } as const;
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const taken = tokens.flatMap((token) => {
    if (token.kind !== "option" || !Object.hasOwn(options, token.name)) return [];
    return token.inlineValue === false ? [token.index, token.index + 1] : [token.index];
  });
  return {
    lang: typeof values.lang === "boolean" ? "" : values.lang,
    help: Boolean(values.help),
    version: Boolean(values.version),
    rest: args.filter((_, index) => !taken.includes(index)),
  };
}

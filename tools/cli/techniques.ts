import { addTranslatedNames } from "../../src/rules/common/names.ts";
import { DEFAULT_CLASSES } from "../../src/rules/lua/classes.ts";
import { readTechniqueFile, SHEET_LIMITS, type SheetProblem } from "../../src/rules/technique-sheet/index.ts";
import { DIST, readManifest } from "../build/project.ts";
import { readArguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import type { Translate } from "./i18n.ts";
import { readHouseRules, readUpTo } from "./rules-files.ts";

function describe(path: string, { line, column, code, data }: SheetProblem, t: Translate): string {
  const place = line === null ? [] : [t(column ? "CLI.techniques.cell" : "CLI.techniques.line", { line, column })];
  return [path, ...place, t(`FL.Error.${code}`, data)].join(": ");
}

export async function run(args: string[], t: Translate): Promise<void> {
  const options = { class: { type: "string", multiple: true }, rules: { type: "string" } } as const;
  const { values, positionals } = readArguments(args, options, 1);
  const [path] = positionals;
  if (path === undefined) throw new CliError("CLI.techniques.noFile");
  const house = await readHouseRules(values.rules, t);
  addTranslatedNames(readManifest(DIST).flags.translatedNames ?? []);
  const classes = [...DEFAULT_CLASSES.map(({ name }) => name), ...(values.class ?? [])];
  const sheet = readTechniqueFile(await readUpTo(path, SHEET_LIMITS.bytes), { classes, language: t.lang }, house);
  console.log(JSON.stringify(sheet.techniques, null, 2));
  for (const problem of [...sheet.notices, ...sheet.problems]) console.error(describe(path, problem, t));
  if (sheet.problems.length > 0) process.exitCode = 1;
}

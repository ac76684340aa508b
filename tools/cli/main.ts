#!/usr/bin/env node
import { packageJson } from "../build/project.ts";
import { readCommonOptions } from "./arguments.ts";
import { COMMANDS } from "./commands.ts";
import { CliError, codeOf, explain } from "./errors.ts";
import { languageOf, LANGUAGES, translator } from "./i18n.ts";

const { lang, help, version, rest } = readCommonOptions(process.argv.slice(2));
const t = translator(languageOf(lang ?? "") ?? languageOf(Intl.DateTimeFormat().resolvedOptions().locale) ?? "en");

function overview(): string {
  const names = Object.keys(COMMANDS);
  const width = Math.max(...names.map((name) => name.length));
  const commands = names.map((name) => `  ${name.padEnd(width)}  ${t(`CLI.${name}.summary`)}`);
  return t("CLI.help", { commands: commands.join("\n") });
}

async function main(): Promise<void> {
  if (lang === "") throw new CliError("CLI.error.missingValue", { option: "--lang" });
  if (lang && !languageOf(lang)) throw new CliError("CLI.error.language", { lang, options: LANGUAGES.join(", ") });
  if (version) return console.log(packageJson().version);

  const [name, ...args] = rest[0] === "help" ? rest.slice(1) : rest;
  if (name === undefined) return console.log(overview());
  if (name.startsWith("-")) throw new CliError("CLI.error.unknownOption", { option: name });
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new CliError("CLI.error.unknownCommand", { name, options: Object.keys(COMMANDS).join(", ") });
  if (help || rest[0] === "help") return console.log(t(`CLI.${name}.help`));
  await (await load()).run(args, t);
}

function fail(error: unknown): void {
  console.error(`fratura-e-lua: ${explain(error, t)}`);
  process.exitCode = 1;
}

// A reader such as `head` may stop reading early, which is no failure.
process.stdout.on("error", (error) => (codeOf(error) === "EPIPE" ? process.exit() : fail(error)));
main().catch(fail);

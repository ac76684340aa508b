import { changedSettings, valueAt } from "../../src/rules/house/editor.ts";
import { diff, resolve } from "../../src/rules/house/overrides.ts";
import { LAB_LIMITS } from "../../src/rules/lab/setup.ts";
import { replaySection, type Section, SECTIONS, sectionsOf, Words } from "../../src/rules/playtest-text/index.ts";
import { importCsv } from "../../src/rules/playtest/csv.ts";
import { tooLarge } from "../../src/rules/playtest/file.ts";
import { importRecord, study, type Study } from "../../src/rules/playtest/index.ts";
import type { PlaytestRecord } from "../../src/rules/playtest/record.ts";
import { PLAYTEST_LIMITS } from "../../src/rules/playtest/schema.ts";
import { decodeSheet } from "../../src/rules/technique-sheet/file.ts";
import { numberOption, readArguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import type { Translate } from "./i18n.ts";
import { grid } from "./lab-text.ts";
import { readHouseRules, readUpTo, reasonsOf } from "./rules-files.ts";

const TEXT = { type: "string" } as const;
const OPTIONS = { json: { type: "boolean" }, draft: TEXT, fights: TEXT, seed: TEXT } as const;

async function readRecord(path: string, t: Translate): Promise<PlaytestRecord> {
  const bytes = await readUpTo(path, PLAYTEST_LIMITS.fileLength);
  const text = bytes.length > PLAYTEST_LIMITS.fileLength ? null : decodeSheet(bytes);
  const checked = text === null ? tooLarge() : /^\s*[{[]/.test(text) ? importRecord(text) : importCsv(text);
  if (checked.ok) return checked.record;
  throw new CliError("CLI.playtest.refused", { path, reasons: reasonsOf(checked.problems, t) });
}

/** A name in a file must not move the cursor, or start a line of its own. */
const plain = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ");

function sectionText(title: string, { sentences, tables }: Section): string[] {
  if (sentences.length + tables.length === 0) return [];
  return [
    [`── ${title} ──`, ...sentences.map(({ text }) => `  ${plain(text)}`)].join("\n"),
    ...tables.map(({ title: name, note, headings, rows }) => {
      const cells = rows.map((row) => row.map(({ text, detail }) => plain(detail ? `${text} (${detail})` : text)));
      return [name, `  ${note}`, "", grid([headings, ...cells])].join("\n");
    }),
  ];
}

function studyText({ game, changes, report, forecasts, replay }: Study, t: Translate): string[] {
  const words = new Words(t, t.lang);
  const house = resolve(changes);
  const settings = changedSettings(house).map(({ path }) =>
    plain(`  ${path} = ${JSON.stringify(valueAt(house, path))}`),
  );
  const { tables, evenings, rolls, fights } = report;
  const sections = sectionsOf(report, forecasts, words);
  const heading = [
    `══ ${t(`FL.Game.${game}`)}: ${t(settings.length ? "CLI.playtest.houseRules" : "CLI.playtest.defaults")} ══`,
    ...settings,
    `  ${t("CLI.playtest.sample", { tables, evenings, fights: fights.length, rolls })}`,
  ];
  return [
    heading.join("\n"),
    ...SECTIONS.flatMap((id) => sectionText(words.t(`page.${id}`), sections[id])),
    ...(replay ? sectionText(words.t("page.replay"), replaySection(replay, fights, forecasts, words)) : []),
  ];
}

export async function run(args: string[], t: Translate): Promise<void> {
  const { values, positionals } = readArguments(args, OPTIONS, Infinity);
  if (positionals.length === 0) throw new CliError("CLI.playtest.noFile");
  const fights = numberOption(values.fights, "--fights", 1, LAB_LIMITS.fights);
  const seed = numberOption(values.seed, "--seed", 0, LAB_LIMITS.seed);
  const draft = values.draft === undefined ? undefined : diff(await readHouseRules(values.draft, t));
  const records: PlaytestRecord[] = [];
  for (const path of positionals) records.push(await readRecord(path, t));
  // A number of fights that is asked for is run in full.
  const studies = study(records, {
    draft,
    ...(fights && { fights, margin: undefined }),
    ...(seed !== undefined && { seed }),
  });
  if (values.json) return console.log(JSON.stringify(studies));
  console.log(studies.length ? studies.flatMap((one) => studyText(one, t)).join("\n\n") : t("FL.Playtest.nothing"));
}

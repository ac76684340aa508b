import { describe, expect, test } from "vitest";
import { ERROR_MESSAGES } from "../../src/rules/common/errors.ts";
import { CATALOG, entriesAt, HOUSE_CODES } from "../../src/rules/house/editor.ts";
import { DEFAULT_HOUSE_RULES, durations, lua, rift } from "../../src/rules/index.ts";
import * as lab from "../../src/rules/lab/index.ts";
import { SHEET_CODES } from "../../src/rules/technique-sheet/index.ts";
import { LANGUAGES, translator } from "../../tools/cli/i18n.ts";

const CODES = [...Object.keys(ERROR_MESSAGES), ...SHEET_CODES, ...HOUSE_CODES];
const under = (prefix, ids) => ids.map((id) => `${prefix}.${id}`);

describe.each(LANGUAGES)("%s", (language) => {
  const t = translator(language);
  const missing = (keys) => keys.filter((key) => t(key) === key);

  test("has every error code", () => {
    expect(missing(under("FL.Error", CODES))).toEqual([]);
  });

  test("names every noun of the games", () => {
    const lists = CATALOG.filter(({ field }) => field.kind === "list" && field.term);
    const keys = [
      ...lists.flatMap(({ path, field }) =>
        entriesAt(DEFAULT_HOUSE_RULES, path).map(({ id }) => `${field.term}.${id}`),
      ),
      ...under("FL.Attribute", [...rift.ATTRIBUTES, ...lua.ATTRIBUTES]),
      ...under("FL.Skill", [...lua.ATTACK_SKILLS, ...lua.DEFENCE_SKILLS, ...lua.CLEAN_ROLLS]),
      ...under("FL.Density", lua.DENSITIES),
      ...under("FL.Origin", lua.ORIGINS),
      ...under("FL.ClockKind", durations.CLOCK_KINDS),
      ...under("FL.ModifierTarget", durations.MODIFIER_TARGETS),
    ];
    expect(missing(keys)).toEqual([]);
  });

  test("has the lab's words, with nothing left to fill", () => {
    const tables = Object.values(lab.GAME_TABLES)
      .flat()
      .map((id) => lab.exactTable(id));
    const texts = tables.flatMap(({ id, data, series }) => [
      ...["title", "note", "x"].map((part) => t(`FL.LabTerm.table.${id}.${part}`, data)),
      ...series.map((one) => t(one.key, one.data)),
    ]);
    expect(texts.filter((text) => /FL\.|\{/.test(text))).toEqual([]);
    const tactics = [lab.DEFAULT_TACTICS, { target: "random", clash: true, rescue: false }];
    const assumed = lab.GAMES.flatMap((game) => tactics.flatMap((one) => lab.assumptions(game, one)));
    expect(
      missing([...under("FL.LabTerm.tactic", assumed), ...under("FL.LabTerm.warning", lab.WARNING_CODES)]),
    ).toEqual([]);
  });
});

test("an error names the same values in both languages, and in English reads as it is thrown", () => {
  const [pt, en] = LANGUAGES.map(translator);
  const placeholders = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const key of under("FL.Error", CODES)) expect(placeholders(pt(key)), key).toEqual(placeholders(en(key)));
  for (const [code, message] of Object.entries(ERROR_MESSAGES)) expect(en(`FL.Error.${code}`)).toBe(message);
});

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { exportCsv } from "../../src/rules/playtest/csv.ts";
import { importRecord } from "../../src/rules/playtest/index.ts";
import { BUILD, ROOT } from "../../tools/build/project.ts";
import { folderWith } from "../folders.ts";

/** Both were exported on the practice table, by the fights of test/e2e/playtest.spec.ts. */
const [RIFT, LUA] = ["rift.json", "lua.csv"].map((name) => join(ROOT, "test/fixtures/playtest", name));
const { record } = importRecord(readFileSync(RIFT, "utf8"));
const file = JSON.parse(readFileSync(RIFT, "utf8"));

function run(files, ...args) {
  const options = { cwd: folderWith(files), encoding: "utf8", timeout: 60_000 };
  return spawnSync(
    process.execPath,
    [join(BUILD, "cli/main.js"), "playtest", ...args, "--fights=200", "--lang=en"],
    options,
  );
}

test("merges JSON and CSV by their rules, and counts an evening once however often it was exported", () => {
  const files = { "again.csv": exportCsv(record, "pt-BR"), "other.json": { ...file, table: "other" } };
  const [alone] = JSON.parse(run({}, RIFT, "--json").stdout);
  const [rift, lua] = JSON.parse(run(files, RIFT, "again.csv", LUA, "other.json", "--json").stdout);
  expect(alone.report.rolls).toBeGreaterThan(20);
  expect(rift.report).toMatchObject({ tables: 2, evenings: 2, rolls: 2 * alone.report.rolls });
  expect([rift.game, lua.game, lua.report.rolls]).toEqual(["rift", "lua", 12]);
});

test("prints the tables, and replays under a draft", () => {
  const rules = { lua: { defesaBase: 30, maxLevel: 20 } };
  const files = { "draft.json": { format: "fratura-e-lua/house-rules", version: 1, rules } };
  const { stdout, status } = run(files, LUA, "--draft", "draft.json");
  expect([status, stdout.match(/NaN|undefined|FL\./)]).toEqual([0, null]);
  expect(stdout).toMatch(/Frenesi da Lua Cheia \(opponent\) +2 +2 of 2 +119/);
  expect(stdout).toMatch(/chance to win goes from \d+% to \d+%.*\n +Not replayed at all: Highest level/);
});

test("a name cannot take over the terminal", () => {
  const { stdout } = run({ "named.json": JSON.stringify(file).replaceAll("Nara", "Na\\u001b[2J\\nra") }, "named.json");
  expect(stdout).toContain("Na [2J ra");
});

test.each([
  [{}, [], "name the files to read"],
  [{ "a.json": "{" }, [RIFT, "a.json"], "a.json was refused:\n  The file is not valid JSON"],
  [{ "a.csv": "Nome;Tipo\nRaio;Ataque" }, ["a.csv"], "This is not one playtest export"],
  [{ "a.json": { ...file, entries: [{ ...file.entries[0], round: 0 }] } }, ["a.json"], "entries.0.round cannot be 0"],
])("refuses bad input, naming the cause (%#)", (files, args, message) => {
  expect(run(files, ...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("the example in the docs is a playtest file", () => {
  const example = marked
    .lexer(readFileSync(join(ROOT, "docs/playtest.md"), "utf8"))
    .find(({ lang }) => lang === "json");
  expect(importRecord(example.text).ok).toBe(true);
});

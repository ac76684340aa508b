import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { HOUSE_FILE } from "../../src/rules/house/editor.ts";
import { explain } from "../../tools/cli/errors.ts";
import { translator } from "../../tools/cli/i18n.ts";
import * as lab from "../../tools/cli/lab.ts";
import * as techniques from "../../tools/cli/techniques.ts";
import { folderWith } from "../folders.ts";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/techniques/${name}`, import.meta.url));
const folder = folderWith({
  "draft.json": { ...HOUSE_FILE, rules: { lua: { attackerWinsTies: false } } },
  "bad.json": { ...HOUSE_FILE, rules: { lua: { basicAttack: "muito" } } },
});

async function run(command, args, language = "en") {
  const t = translator(language);
  const [out, err] = ["log", "error"].map((method) =>
    vi
      .spyOn(console, method)
      .mockClear()
      .mockImplementation(() => {}),
  );
  onTestFinished(() => vi.restoreAllMocks());
  const refusal = await command.run(args, t).catch((error) => explain(error, t));
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { refusal, status, stdout: out.mock.calls.join("\n"), stderr: err.mock.calls.join("\n") };
}

test("techniques prints a JSON array", async () => {
  const { status, stdout, stderr } = await run(techniques, [fixture("kit.csv")]);
  expect([status, JSON.parse(stdout).length, stderr]).toEqual([0, 4, ""]);
});

test("techniques reports problems by line on standard error, and fails", async () => {
  const { status, stdout, stderr } = await run(techniques, [fixture("faulty.csv"), "--class", "Bardo"], "pt-BR");
  expect([status, JSON.parse(stdout).length]).toEqual([1, 2]);
  expect(stderr).toMatch(/linha 6, Custo: .*extinta.*\n.*linha 7, Dados: "um d4".*\n.*linha 8: .*linha 2/);
});

test("techniques names a path that is no file", async () => {
  for (const path of [folder, join(folder, "absent.csv")])
    expect((await run(techniques, [path])).refusal).toContain(path);
});

test("lab sets a draft beside the saved rules", async () => {
  const args = ["--game", "lua", "--fights", "50", "--draft", join(folder, "draft.json")];
  const { stdout } = await run(lab, args);
  expect(stdout).toContain("lua.attackerWinsTies");
  expect(stdout).toContain("3.75% → 2.50%");
  const { saved, draft } = JSON.parse((await run(lab, [...args, "--json"])).stdout);
  const last = ({ lua }) => lua.tables[0].series.find(({ id }) => id === "evenVsEven").values.at(-1);
  expect([last(saved), last(draft)]).toEqual([expect.closeTo(0.0375, 9), expect.closeTo(0.025, 9)]);
});

test.each(["pt-BR", "en"])("lab leaves nothing untranslated in %s", async (language) => {
  const { stdout } = await run(lab, ["--fights=20", "--gap=-1", "--edge=advantage", "--level=12", "--clash"], language);
  expect(stdout).toMatch(/Dungeon Rift[^]*A Dança da Lua/);
  expect(stdout).not.toMatch(/FL\.|CLI\.|[{}]|NaN|undefined/);
});

test("lab refuses bad rules and options by name", async () => {
  expect((await run(lab, ["--rules", join(folder, "bad.json")])).refusal).toContain(
    'lua.basicAttack: "muito" is not a dice formula',
  );
  expect((await run(lab, ["--fights", "1,5"])).refusal).toBe('--fights must be a whole number, not "1,5".');
  expect((await run(lab, ["--level", "31"])).refusal).toBe("--level must be from 1 to 30, not 31.");
});

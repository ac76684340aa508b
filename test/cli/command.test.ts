import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { lstatSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BUILD, DIST, filesIn, packageJson } from "../../tools/build/project.ts";
import { COMMANDS } from "../../tools/cli/commands.ts";
import { folderWith } from "../folders.ts";

/** The command as it ships: `npm run build` comes first. */
const COMMAND = join(BUILD, "cli/main.js");
const home = folderWith();
const ENV = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, LC_ALL: "en_US.UTF-8" };

function run(args, env = {}) {
  const options = { cwd: home, env: { ...ENV, ...env }, encoding: "utf8", timeout: 60_000 };
  return spawnSync(process.execPath, [COMMAND, ...args], options);
}

describe("help", () => {
  test.each([[["--help"]], [["-h"]], [["help"]], [[]]])("%j lists every command", (args) => {
    const { status, stdout } = run([...args, "--lang=en"]);
    expect(status).toBe(0);
    for (const name of Object.keys(COMMANDS)) expect(stdout).toMatch(new RegExp(`^  ${name} +(?!CLI)\\w`, "m"));
  });

  test.each(Object.keys(COMMANDS))("%s has its own, in both languages", (name) => {
    expect(run([name, "--help", "--lang", "en"]).stdout).toContain(`Usage: fratura-e-lua ${name}`);
    expect(run(["--lang", "pt", "help", name]).stdout).toContain(`Uso: fratura-e-lua ${name}`);
  });

  test.skipIf(process.platform === "win32")("follows the locale, and falls back to English", () => {
    expect(run(["--help"], { LC_ALL: "pt_BR.UTF-8" }).stdout).toContain("Comandos:");
    expect(run(["--help"], { LC_ALL: "de_DE.UTF-8" }).stdout).toContain("Commands:");
  });

  test("--version is the package's", () => {
    expect(run(["--version"]).stdout.trim()).toBe(packageJson().version);
  });
});

test.each([
  [["tabel"], 'There is no command "tabel". The commands are table, install'],
  [["constructor"], 'There is no command "constructor"'],
  [["--fast"], "There is no option --fast"],
  [["table", "--prot", "1"], "There is no option --prot"],
  [["table", "--data"], "--data needs a value"],
  [["table", "--data", "--port", "0"], "--data needs a value"],
  [["table", "--port", "http"], 'from 0 to 65535, not "http"'],
  [["table", "--port", "65536"], 'from 0 to 65535, not "65536"'],
  [["table", "--port", "0", "--data", COMMAND], "A file stands where a folder is needed"],
  [["install", "My", "Foundry"], 'Unexpected argument "Foundry"'],
  [["install", "."], "Expected the one that holds Config, Data and Logs"],
  [["install", ".", "--lang", "pt-BR"], "não é a pasta de dados do Foundry"],
  [["install", "--lang", "fr"], "pt-BR, en"],
  [["install", "--lang="], "--lang"],
])("%j fails in one line", (args, message) => {
  const { status, stdout, stderr } = run(["--lang=en", ...args]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^fratura-e-lua: .*\n$/);
  expect(stderr).toContain(message);
});

test("install copies the whole system", () => {
  const foundry = folderWith({ "Data/": "" });
  const target = join(foundry, "Data/systems/fratura-e-lua");
  expect(run(["install", foundry])).toMatchObject({ status: 0, stdout: expect.stringContaining(target) });
  expect(filesIn(target)).toEqual(filesIn(DIST));
});

test("install --link replaces a copy with a link to the build, and a later install leaves the build whole", () => {
  const foundry = folderWith({ "Data/systems/fratura-e-lua/old.js": "old" });
  const target = join(foundry, "Data/systems/fratura-e-lua");
  const built = filesIn(DIST);
  expect(run(["install", "--link", foundry]).stdout).toContain(`Linked ${target} to ${DIST}`);
  expect(realpathSync(target)).toBe(realpathSync(DIST));
  expect(run(["install", foundry]).status).toBe(0);
  expect(lstatSync(target).isSymbolicLink()).toBe(false);
  expect(filesIn(DIST)).toEqual(built);
});

test("table serves at the address that it prints, and a second one says that the port is taken", async () => {
  const data = join(folderWith(), "minha mesa");
  const table = spawn(process.execPath, [COMMAND, "table", "--data", data], { env: { ...ENV, PORT: "0" } });
  const exited = once(table, "exit");
  onTestFinished(() => table.kill() && exited);
  const printed = String(await Promise.race([once(table.stdout, "data"), once(table.stderr, "data")]));
  expect(printed).toContain(data);

  const [url, port] = printed.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(url)).text()).toContain("<script");
  expect(run(["table", "--lang=en"], { PORT: port }).stderr).toContain(`Port ${port} is in use`);
});

test("table names a corrupt file of its world, in the user's language", () => {
  const data = folderWith({ "actors/abc.json": "{" });
  const { status, stderr } = run(["table", "--data", data, "--port", "0", "--lang", "pt"]);
  expect(status).toBe(1);
  expect(stderr).toContain(`O arquivo ${join(data, "actors", "abc.json")} está corrompido`);
});

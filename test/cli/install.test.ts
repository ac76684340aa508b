import * as fs from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { filesIn } from "../../tools/build/project.ts";
import { explain } from "../../tools/cli/errors.ts";
import { dataFolderAt, findDataFolder } from "../../tools/cli/foundry-folder.ts";
import { translator } from "../../tools/cli/i18n.ts";
import { replaceFolder } from "../../tools/cli/install.ts";
import { folderWith } from "../folders.ts";

vi.mock("node:fs/promises", { spy: true });
const real = await vi.importActual("node:fs/promises");
afterEach(() => vi.resetAllMocks());

async function refusal(work) {
  try {
    await work();
  } catch (error) {
    return explain(error, translator("en"));
  }
}

describe("a folder that is named", () => {
  test("may be the user data folder or Data itself, even before any system is in it", () => {
    const root = folderWith({ "Data/": "" });
    expect(dataFolderAt(root)).toBe(join(root, "Data"));
    expect(dataFolderAt(join(root, "Data/"))).toBe(join(root, "Data"));
  });

  test("is used itself when its configuration names a path inside a container", () => {
    const root = folderWith({ "Data/": "", "Config/options.json": { dataPath: folderWith({ "Data/": "" }) } });
    expect(dataFolderAt(root)).toBe(join(root, "Data"));
  });

  test.each([{}, { "data/": "" }, { Data: "a file" }, { "resources/app/": "" }])("is refused: %j", async (files) => {
    const root = folderWith(files);
    expect(await refusal(() => dataFolderAt(root))).toContain(`${root} is not Foundry's user data folder. Expected`);
  });

  test("must exist", async () => {
    for (const name of ["", join(folderWith(), "typo")]) {
      expect(await refusal(() => dataFolderAt(name))).toContain(`There is no folder "${name}"`);
    }
  });
});

describe("with no folder named", () => {
  const onLinux = (home) => findDataFolder({ platform: "linux", home, env: {} });

  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["win32", "moved/FoundryVTT", "LOCALAPPDATA", "moved"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "moved/FoundryVTT", "XDG_DATA_HOME", "moved"],
    ["linux", "foundrydata"],
    ["linux", "server", "FOUNDRY_VTT_DATA_PATH", "server"],
  ])("%s has it in %s", (platform, place, variable, value) => {
    const home = folderWith({ [`${place}/Data/`]: "" });
    const env = variable ? { [variable]: join(home, value) } : {};
    expect(findDataFolder({ platform, home, env })).toBe(join(home, place, "Data"));
  });

  const movedTo = (dataPath) => folderWith({ "FoundryVTT/Data/": "", "FoundryVTT/Config/options.json": { dataPath } });

  test("Foundry's dataPath wins over the folder that it left behind", () => {
    const elsewhere = folderWith({ "Data/": "" });
    expect(onLinux(movedTo(elsewhere))).toBe(join(elsewhere, "Data"));
  });

  test("a dataPath that is gone is refused", async () => {
    const gone = join(folderWith(), "unplugged");
    expect(await refusal(() => onLinux(movedTo(gone)))).toContain(`in ${gone}, which has no Data folder`);
  });

  test("the refusal lists where it looked", async () => {
    const home = folderWith();
    expect(await refusal(() => onLinux(home))).toContain(join(home, ".local/share/FoundryVTT"));
  });
});

describe("installing over an earlier version", () => {
  const source = folderWith({ "new.js": "new" });
  const EARLIER = { "system/old.js": "old", "other/system.json": "{}" };
  const failure = (code) => Object.assign(new Error(code), { code, path: "somewhere" });

  test("leaves nothing of it, and nothing else is touched", async () => {
    const systems = folderWith(EARLIER);
    await replaceFolder(source, join(systems, "system"));
    expect(filesIn(systems)).toEqual(["other/system.json", "system/new.js"]);
  });

  test.each([
    ["copying", () => fs.cp.mockRejectedValueOnce(failure("ENOSPC")), "No space left"],
    ["moving it aside", () => fs.rename.mockRejectedValueOnce(failure("EBUSY")), "Another program"],
    [
      "moving the new one in",
      () => fs.rename.mockImplementationOnce(real.rename).mockRejectedValueOnce(failure("EPERM")),
      "No permission",
    ],
  ])("keeps it when %s fails", async (_step, breakIt, cause) => {
    const systems = folderWith(EARLIER);
    breakIt();
    expect(await refusal(() => replaceFolder(source, join(systems, "system")))).toMatch(new RegExp(`intact.*${cause}`));
    expect(filesIn(systems)).toEqual(["other/system.json", "system/old.js"]);
    expect(await real.readdir(systems)).toHaveLength(2);
  });

  test("says where it is when it cannot be put back", async () => {
    const systems = folderWith(EARLIER);
    fs.rename.mockImplementationOnce(real.rename).mockRejectedValue(failure("EPERM"));
    const message = await refusal(() => replaceFolder(source, join(systems, "system")));
    expect(filesIn(message.match(/is in (.*): move/)[1])).toEqual(["old.js"]);
  });

  test("replaces a link, and not what it points at", async () => {
    const [systems, linked] = [folderWith(), folderWith({ "mine.js": "mine" })];
    await real.symlink(linked, join(systems, "system"), "junction");
    await replaceFolder(source, join(systems, "system"));
    expect([filesIn(systems), filesIn(linked)]).toEqual([["system/new.js"], ["mine.js"]]);
  });

  test("never erases a git checkout", async () => {
    const systems = folderWith({ "system/.git/HEAD": "main" });
    expect(await refusal(() => replaceFolder(source, join(systems, "system")))).toContain("is a git checkout");
    expect(filesIn(systems)).toEqual(["system/.git/HEAD"]);
  });
});

import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { expandPacks } from "../../tools/build/packs/expand.ts";
import { filesIn, packageJson, readJson, readManifest, sourcesIn } from "../../tools/build/project.ts";
import { writeRelease } from "../../tools/build/release.ts";
import { STARTUP_BUDGET, startupBytes, startupScripts } from "../../tools/build/startup-size.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { folderWith } from "../folders.ts";

const built = folderWith();
beforeAll(() => buildSystem(built), 120_000);

function release(publication?) {
  const folder = folderWith();
  writeRelease(built, folder, publication);
  const unzipped = folderWith(unzipSync(readFileSync(join(folder, "fratura-e-lua.zip"))));
  return { unzipped, manifest: readManifest(folder) };
}

describe("the release, unzipped in an empty folder [broken release]", () => {
  let unzipped, manifest;
  beforeAll(() => void ({ unzipped, manifest } = release()));
  const missing = (paths) => paths.filter((path) => !existsSync(join(unzipped, path)));
  const text = (path) => readFileSync(join(unzipped, path), "utf8");

  test("has one manifest and one version, and invents no address", () => {
    expect(readManifest(unzipped)).toEqual(manifest);
    expect(manifest.version).toBe(packageJson().version);
    for (const field of ["url", "manifest", "download"]) expect(manifest).not.toHaveProperty(field);
  });

  test("has every path in the manifest, and the credits", () => {
    const { esmodules, styles, license, languages, packs } = manifest;
    const paths = [...esmodules, ...styles, license, ...[...languages, ...packs].map(({ path }) => path)];
    expect(missing([...paths, "CREDITS.md", "licenses/inter.txt"])).toEqual([]);
  });

  test("has every entry of every pack", async () => {
    const packs = expandPacks();
    expect(packs).not.toHaveLength(0);
    for (const { path, documents, folders } of packs) {
      const extracted = folderWith();
      await extractPack(join(unzipped, path), extracted);
      const entries = filesIn(extracted).map((file) => readJson(join(extracted, file)));
      const byId = (list) => Object.fromEntries(list.map((entry) => [entry._id, entry]));
      expect(byId(entries)).toEqual(byId([...documents, ...folders]));
    }
  });

  test("has every file that the code, the templates and the packs name", () => {
    const texts = [...sourcesIn("src", "templates").values(), JSON.stringify(expandPacks())].join("\n");
    const named = [...texts.matchAll(/systems\/fratura-e-lua\/([\w/-]+\.\w+)/g)].map(([, path]) => path);
    expect(named).not.toHaveLength(0);
    expect(missing(named)).toEqual([]);
  });

  test("has the stylesheet's fonts as files", () => {
    const fonts = [...text("fratura-e-lua.css").matchAll(/url\(([^)]+\.woff2?)\)/g)].map(([, path]) => path);
    expect(fonts).not.toHaveLength(0);
    expect(missing(fonts)).toEqual([]);
  });

  test("has rules that load alone in plain Node", () => {
    const alone = folderWith({ "rules.js": text("rules.js"), "package.json": text("package.json") });
    const script = `console.log(Object.keys(await import("./rules.js")).join())`;
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: alone });
    expect(String(output).trim().split(",")).toEqual(expect.arrayContaining(["rift", "lua"]));
  });

  test("has no chunk that would run the entry file a second time", () => {
    const scripts = filesIn(unzipped).filter((path) => path.endsWith(".js"));
    expect(scripts.filter((path) => text(path).includes("../fratura-e-lua.js"))).toEqual([]);
  });

  test("keeps the names of classes, by which Foundry registers sheets and names hooks", () => {
    const scripts = filesIn(unzipped).filter((path) => path.endsWith(".js") && path !== "rules.js");
    const code = scripts.map(text).join("\n");
    const sources = [...sourcesIn("src").values()].join("\n");
    const names = [...sources.matchAll(/^export class (\w+(?:Sheet|Window|Data))\b/gm)].map(([, name]) => name);
    expect(names).not.toHaveLength(0);
    expect(names.filter((name) => !new RegExp(`class ${name}\\b|\\b${name}=class|\`${name}\``).test(code))).toEqual([]);
  });

  test("loads less than 400 KB of JavaScript with a world", () => {
    expect(startupBytes(unzipped)).toBeLessThan(STARTUP_BUDGET);
  });
});

test("a second build restores what differs, rewrites nothing else, and spares a pack that is open", async () => {
  const { flags, languages, packs } = readManifest(built);
  const [changed, untouched] = languages.map(({ path }) => join(built, path));
  const [text, { mtimeMs }] = [readFileSync(changed, "utf8"), statSync(untouched)];
  writeFileSync(changed, "{}");
  const pack = new ClassicLevel(join(built, packs[0].path));
  onTestFinished(() => pack.close());
  const keys = await pack.keys().all();
  const warnings = [];

  await buildSystem(built, [{ name: "listener", onLog: (_level, { message }) => warnings.push(message) && false }]);

  expect(readFileSync(changed, "utf8")).toBe(text);
  expect(statSync(untouched).mtimeMs).toBe(mtimeMs);
  expect(warnings.join()).toContain(`were not rebuilt: ${packs[0].name}.`);
  expect(await pack.keys().all()).toEqual(keys);
  expect(flags.hotReload.paths.filter((path) => !existsSync(join(built, path)))).toEqual([]);
});

describe("a published release", () => {
  const repository = "https://example.invalid/owner/name";
  const tag = `v${packageJson().version}`;

  test("points at its repository, inside the zip too", () => {
    const { manifest, unzipped } = release({ repository, tag });
    expect(manifest).toMatchObject({
      url: repository,
      manifest: `${repository}/releases/latest/download/system.json`,
      download: `${repository}/releases/download/${tag}/fratura-e-lua.zip`,
    });
    expect(readManifest(unzipped)).toEqual(manifest);
  });

  test("refuses a tag that is not the version", () => {
    expect(() => release({ repository, tag: `${tag}1` })).toThrow(`The tag is ${tag}1, but the version is`);
  });
});

test("the startup measure follows static imports once, and no dynamic one", () => {
  const files = {
    "main.js": `import"./chunks/a.js";import("./chunks/lazy.js")`,
    "chunks/a.js": `export{b}from"./b.js"`,
    "chunks/b.js": `import"./a.js";export const b=1`,
  };
  const folder = folderWith({ ...files, "system.json": { esmodules: ["main.js"] } });
  expect(startupScripts(folder)).toEqual(Object.keys(files).map((path) => join(folder, path)));
  expect(startupBytes(folder)).toBe(Object.values(files).join("").length);
});

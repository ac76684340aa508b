import { spawnSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/build/project.ts";
import { findChromium } from "../../tools/setup/find-chromium.ts";
import { folderWith } from "../folders.ts";

describe("dependencies", () => {
  const bin = folderWith({ npm: '#!/bin/sh\necho "npm $1"', "npm.cmd": "@echo npm %1" });
  chmodSync(join(bin, "npm"), 0o755);
  const lock = { packages: { "": {}, a: { version: "2.0.0" }, forMacOnly: { version: "1.0.0", optional: true } } };
  const record = (version) => ({ "node_modules/.package-lock.json": { packages: { a: { version } } } });
  const project = (files) => folderWith({ "package-lock.json": lock, ...files });

  function installs(cwd) {
    const script = join(ROOT, "tools/setup/dependencies.js");
    const { status, stdout } = spawnSync(process.execPath, [script], { cwd, env: { PATH: bin } });
    expect(status).toBe(0);
    return stdout.includes("npm ci");
  }

  test("are installed in a fresh clone and after the lock file changes, and not otherwise", () => {
    expect([{}, record("1.0.0"), record("2.0.0")].map((files) => installs(project(files)))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("are never installed through a link", () => {
    const folder = project({});
    symlinkSync(folderWith(), join(folder, "node_modules"), "junction");
    expect(installs(folder)).toBe(false);
  });
});

test("the browser is the one that CHROMIUM names, or else Chrome before a Chromium that may be a snap", () => {
  const [first, second] = [folderWith({ chromium: "" }), folderWith({ "google-chrome": "" })];
  expect(findChromium({ PATH: first })).toBe(join(first, "chromium"));
  expect(findChromium({ PATH: first + delimiter + second })).toBe(join(second, "google-chrome"));
  expect(findChromium({ PATH: first, CHROMIUM: "mine" })).toBe("mine");
});

test("the headless shell is preferred, unless someone wants to watch", () => {
  const PATH = folderWith({ chromium: "", "chromium-headless-shell": "" });
  expect(findChromium({ PATH })).toBe(join(PATH, "chromium-headless-shell"));
  expect(findChromium({ PATH }, { headed: true })).toBe(join(PATH, "chromium"));
});

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { write } from "../tools/build/project.ts";

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with the given files. A path that ends in a slash is a folder, and an object is JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fratura-e-lua-test-"));
  made.push(folder);
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith("/")) mkdirSync(join(folder, path), { recursive: true });
    else write(join(folder, path), content.constructor === Object ? JSON.stringify(content) : content);
  }
  return folder;
}

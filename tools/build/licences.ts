import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packageJson, ROOT, type BuiltFile } from "./project.ts";

/** Our licence, the credits, and each font's licence, which must travel with the font. */
export function licenceFiles(): BuiltFile[] {
  const read = (...path: string[]): Buffer => readFileSync(join(ROOT, ...path));
  const fonts = Object.keys(packageJson().devDependencies).filter((name) => name.startsWith("@fontsource"));
  return [
    ["LICENSE", read("LICENSE")],
    ["CREDITS.md", read("CREDITS.md")],
    ...fonts.map((font): BuiltFile => [`licenses/${basename(font)}.txt`, read("node_modules", font, "LICENSE")]),
  ];
}

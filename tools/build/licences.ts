import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { packageJson, ROOT } from "./project.ts";

/** Our licence, the credits, and each font's licence, which must travel with the font. */
export function copyLicences(outDir: string): void {
  for (const file of ["LICENSE", "CREDITS.md"]) cpSync(join(ROOT, file), join(outDir, file));
  const { devDependencies } = packageJson();
  for (const font of Object.keys(devDependencies).filter((name) => name.startsWith("@fontsource"))) {
    cpSync(join(ROOT, "node_modules", font, "LICENSE"), join(outDir, "licenses", `${basename(font)}.txt`));
  }
}

import { readdirSync, readFileSync, mkdirSync, writeFileSync, existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = join(ROOT, "dist");
export const BUILD = join(ROOT, "build");

/** A file of the built system: its path there, and its content. */
export type BuiltFile = [path: string, content: string | Buffer];

export interface PackDeclaration {
  name: string;
  label: string;
  path: string;
  type: string;
  system: string;
}

/** The fields of system.json that the build reads. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  license: string;
  compatibility: { minimum: string };
  esmodules: string[];
  styles: string[];
  languages: { lang: string; path: string }[];
  /** Only a built system has the translated names. */
  flags: { translatedNames?: [pt: string, en: string][] };
}

export function readJson<T>(path: string): T {
  const text = readFileSync(path, "utf8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${path} is not valid JSON: ${messageOf(cause)}`, { cause });
  }
}

export function readManifest(folder = ROOT): Manifest {
  return readJson(join(folder, "system.json"));
}

export function packageJson(): { version: string } & Record<"dependencies" | "devDependencies", object> {
  return readJson(join(ROOT, "package.json"));
}

/** Every file below a folder, as sorted paths relative to it with forward slashes. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)).map((file) => `${entry.name}/${file}`) : [entry.name],
    )
    .sort();
}

/** The text of every file below the given folders of the project, by its path in the project. */
export function sourcesIn(...folders: string[]): Map<string, string> {
  const paths = folders.flatMap((folder) => filesIn(resolve(ROOT, folder)).map((file) => `${folder}/${file}`));
  return new Map(paths.map((path) => [path, readFileSync(resolve(ROOT, path), "utf8")]));
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

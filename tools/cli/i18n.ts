import { join } from "node:path";
import { filesIn, readJson, ROOT } from "../build/project.ts";
import { flatten } from "../build/tree.ts";

export const LANGUAGES = ["pt-BR", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Placeholders = Record<string, string | number>;

/** Knows the command's strings and the system's. A string written as a list is a text of several lines. */
export interface Translate {
  (key: string, data?: Placeholders): string;
  lang: Language;
}

/** Our language for a locale such as `pt`, `pt_PT.UTF-8` or `en-GB`, if we have one. */
export function languageOf(locale: string): Language | undefined {
  const [base] = locale.toLowerCase().split(/[-_.]/);
  return LANGUAGES.find((lang) => lang.split("-")[0] === base);
}

export function translator(lang: Language): Translate {
  const folder = join(ROOT, "lang", lang);
  const files = filesIn(folder).filter((file) => file.endsWith(".json"));
  const strings = new Map(files.flatMap((file) => flatten(readJson(join(folder, file)))));
  function translate(key: string, data: Placeholders = {}): string {
    const text = [strings.get(key) ?? key].flat().join("\n");
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(data[name] ?? placeholder));
  }
  return Object.assign(translate, { lang });
}

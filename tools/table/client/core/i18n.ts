import { expandObject, getProperty, type Data } from "../../common/objects.ts";
import { applyPatch } from "../../common/patch.ts";
import { pageOptions } from "./version.ts";

const TABLE_STRINGS = import.meta.glob<Data>("../../../../lang/*/table*.json", { eager: true, import: "default" });
const LOOKS_LIKE_KEY = /^[A-Z][A-Za-z]+(\.[\w-]+)+$/;

export class Localization {
  readonly lang = pageOptions.get("lang") === "en" ? "en" : "pt-BR";
  readonly translations: Data = {};

  constructor() {
    for (const [path, strings] of Object.entries(TABLE_STRINGS)) {
      if (path.includes(`/${this.lang}/`)) this.add(strings);
    }
  }

  add(strings: Data): void {
    applyPatch(this.translations, expandObject(strings));
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    if (LOOKS_LIKE_KEY.test(key)) console.error(`Missing ${this.lang} translation: ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`No value for {${name}} in the translation of ${key}`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

/** Ready from the first moment, with the table's own strings; the system's arrive after `init`. */
export const i18n = new Localization();

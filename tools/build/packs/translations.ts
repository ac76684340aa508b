/** A source holds each of its texts in both languages, as `{ pt: Facão, en: Machete }`. */
import { fold } from "../../../src/rules/common/text.ts";
import { isTree, type Tree } from "../tree.ts";

export type Language = "pt" | "en";
type Pair = Record<Language, string>;

export const LANGUAGES: readonly Language[] = ["pt", "en"];

/** Fields that name something. A name is translated once, anywhere, and may be plain Portuguese everywhere else. */
const NAMES = /(^|\.)(name|names|folder|classes|className|kitOf|weapon|affinities\.value|axes\.\w+)$/;

/** Fields of prose, each of which needs its own translation. */
const PROSE = /(^|\.)(description|notes|text|content|trigger|label|caption|duration\.cost|background\.(?!age)\w+)$/;

function pairAt(path: string, value: unknown): Pair | undefined {
  if (!isTree(value) || !LANGUAGES.some((lang) => lang in value)) return undefined;
  const { pt, en, ...rest } = value;
  const [stray] = Object.keys(rest);
  if (stray !== undefined) throw new Error(`${path} has "${stray}" beside pt and en. Quote a text that has a comma.`);
  if (typeof pt === "string" && typeof en === "string" && pt.trim() && en.trim()) return { pt, en };
  throw new Error(`${path} needs a text in both pt and en, but has ${JSON.stringify(value)}.`);
}

/** A copy in which every string and every pair is replaced. A path leaves out the places in lists. */
function mapTexts(tree: Tree, replace: (text: string | Pair, path: string) => string, prefix = ""): Tree {
  const visit = (value: unknown, path: string): unknown => {
    const text = typeof value === "string" ? value : pairAt(path, value);
    if (text !== undefined) return replace(text, path);
    if (Array.isArray(value)) return value.map((inner) => visit(inner, path));
    return isTree(value) ? mapTexts(value, replace, `${path}.`) : value;
  };
  return Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, visit(value, prefix + key)]));
}

/** The names of all the packs. Play matches a name with its translation, so no name may have two. */
export class Glossary {
  readonly #pairs = new Map<string, Pair>();

  get pairs(): [pt: string, en: string][] {
    return [...new Set(this.#pairs.values())].map(({ pt, en }) => [pt, en]);
  }

  collect(data: Tree): void {
    mapTexts(data, (text, path) => {
      if (typeof text !== "string" && NAMES.test(path)) this.#add(text);
      return "";
    });
  }

  #add(pair: Pair): void {
    for (const key of LANGUAGES.map((lang) => fold(pair[lang]))) {
      const known = this.#pairs.get(key) ?? pair;
      if (LANGUAGES.some((lang) => fold(known[lang]) !== fold(pair[lang]))) {
        throw new Error(`"${pair.pt}" is "${pair.en}" here, but "${known.pt}" is "${known.en}" elsewhere.`);
      }
      this.#pairs.set(key, known);
    }
  }

  /** The Portuguese of a name in either language. Ids are made from it. */
  original(name: string): string {
    return this.#pairs.get(fold(name))?.pt ?? name;
  }

  translate(data: Tree, lang: Language): Tree {
    return mapTexts(data, (text, path) => {
      if (typeof text !== "string") return text[lang];
      if (!text || !(NAMES.test(path) || PROSE.test(path))) return text;
      const known = NAMES.test(path) && this.#pairs.get(fold(text));
      if (!known) throw new Error(`${path} has no translation. Write { pt: ${JSON.stringify(text)}, en: "…" }.`);
      return known[lang];
    });
  }
}

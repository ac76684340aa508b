import en from "../../../lang/en/terms.json" with { type: "json" };
import pt from "../../../lang/pt-BR/terms.json" with { type: "json" };
import { show } from "../common/errors.ts";
import type { Entry } from "../house/types.ts";
import { fold } from "../common/text.ts";
import { CellError } from "./problems.ts";

export type SheetLanguage = "pt-BR" | "en";

/** Portuguese, English, and then other ways of saying the same. */
export type Spellings = readonly [string, string, ...string[]];

/** Ignores case, accents, spaces and punctuation. */
function wordKey(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/** The values that a cell may name, in either language. */
export class Vocabulary<Id extends string> {
  readonly #spellings: Map<string, Spellings>;
  readonly #ids = new Map<string, Id>();

  constructor(words: readonly (readonly [Id, Spellings])[]) {
    this.#spellings = new Map(words);
    for (const [id, spellings] of words) for (const word of spellings) this.#ids.set(wordKey(word), id);
    for (const [id] of words) this.#ids.set(wordKey(id), id);
  }

  static of<Id extends string>(words: Record<Id, Spellings>): Vocabulary<Id> {
    const list: [Id, Spellings][] = [];
    for (const id in words) list.push([id, words[id]]);
    return new Vocabulary(list);
  }

  find(text: string): Id | undefined {
    return this.#ids.get(wordKey(text));
  }

  read(text: string, language: SheetLanguage): Id {
    const id = this.find(text);
    if (id !== undefined) return id;
    const options = [...this.#spellings.keys()].map((option) => this.write(option, language)).join(", ");
    throw new CellError("unknownWord", { value: show(text), options });
  }

  /** Falls back on the id where a GM's label would not read back as the same value. */
  write(id: string, language: SheetLanguage): string {
    const word = this.#spellings.get(id)?.[language === "en" ? 1 : 0];
    return word && this.find(word) === id && !/[,;|:+\d-]/.test(word) ? word : id;
  }
}

/** The games' nouns of one group, as the interface spells them. */
export function terms<Id extends string>(
  group: keyof typeof pt.FL,
  entries: readonly (Id | (Entry & { id: Id }))[],
): Vocabulary<Id> {
  const portuguese = new Map<string, unknown>(Object.entries(pt.FL[group]));
  const english = new Map<string, unknown>(Object.entries(en.FL[group]));
  return new Vocabulary(
    entries.map((entry) => {
      const { id, label } = typeof entry === "string" ? { id: entry, label: undefined } : entry;
      return [id, [label ?? String(portuguese.get(id) ?? id), label ?? String(english.get(id) ?? id)]];
    }),
  );
}

/** Each folder of packs/, and the manual, as a compendium in one language. */
import type { Manifest, PackDeclaration } from "../project.ts";
import { readManual } from "./manual.ts";
import { inFile, type PackFolder, type Source } from "./sources.ts";
import type { Glossary, Language } from "./translations.ts";

export interface Edition {
  pack: PackDeclaration;
  /** What its entries' addresses start with. A folder's two editions share it, and so their entries' ids. */
  stem: string;
  sources: Source[];
}

const MANUALS: Record<Language, { lang: string; label: string }> = {
  pt: { lang: "pt-BR", label: "Manual (português)" },
  en: { lang: "en", label: "Manual (English)" },
};

const GM_ONLY = { ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } };

function declare(name: string, label: string, type: string, { id }: Manifest): PackDeclaration {
  return { name, label, path: `packs/${name}`, type, system: id };
}

export function manualName(language: Language): string {
  return `manual-${MANUALS[language].lang.toLowerCase()}`;
}

/** None, for a language that the system does not declare. */
export function manualEdition(language: Language, manifest: Manifest, root: string): Edition[] {
  const { lang, label } = MANUALS[language];
  if (!manifest.languages.some((declared) => declared.lang === lang)) return [];
  const pack = declare(manualName(language), label, "JournalEntry", manifest);
  return [{ pack, stem: pack.name, sources: readManual({ manifest, pack, lang, root }) }];
}

/** The Portuguese edition has the folder's own name, under which it was released. */
export function folderEdition(folder: PackFolder, language: Language, manifest: Manifest, glossary: Glossary): Edition {
  const pack = inFile(folder.declaration.file, () => {
    const { type, label, gmOnly, ...rest } = glossary.translate(folder.declaration.data, language);
    if (typeof type !== "string" || typeof label !== "string" || Object.keys(rest).length > 0) {
      throw new Error("a pack has a type, a label and, if players may not see it, `gmOnly: true`.");
    }
    const name = language === "pt" ? folder.name : `${folder.name}-${language}`;
    return { ...declare(name, label, type, manifest), ...(gmOnly ? GM_ONLY : {}) };
  });
  const sources = folder.sources.map(({ file, data }) => ({
    file,
    data: inFile(file, () => glossary.translate(data, language)),
  }));
  return { pack, stem: folder.name, sources };
}

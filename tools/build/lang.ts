import { join } from "node:path";
import { filesIn, readJson, ROOT, type BuiltFile, type Manifest } from "./project.ts";
import { flatten, merge, type Tree } from "./tree.ts";

/** The command line and the practice table keep their strings beside the system's, but Foundry never loads them. */
const NOT_THE_SYSTEMS = /^(cli|table)/;

/** All of the system's strings in one language, merged from its area files. */
export function systemStrings(lang: string, root = ROOT): Tree {
  const folder = join(root, "lang", lang);
  let strings: Tree = {};
  for (const file of filesIn(folder).filter((name) => name.endsWith(".json") && !NOT_THE_SYSTEMS.test(name))) {
    for (const [key, text] of flatten(readJson(join(folder, file)))) {
      // Foundry reads "A.B" and { A: { B } } as one key, so both are compared in their nested form.
      const nested = key.split(".").reduceRight((inner, part) => ({ [part]: inner }), text) as Tree;
      strings = merge(strings, nested, (path) => {
        throw new Error(`lang/${lang}/${file} defines ${path}, which is already defined.`);
      });
    }
  }
  return strings;
}

export function languageFiles({ languages }: Manifest): BuiltFile[] {
  return languages.map(({ lang, path }) => [path, JSON.stringify(systemStrings(lang), null, 2)]);
}

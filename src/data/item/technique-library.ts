/** Where kits are kept: our examples, and the compendium that the GM imports into. */
import { systemPack, usesEnglish } from "../../platform/packs.ts";
import { includesName, nameKey } from "../../rules/common/names.ts";
import { type TechniqueData, techniqueOf } from "./technique.ts";

export const WORLD_PACK_NAME = "lua-kits";
export const WORLD_PACK = `world.${WORLD_PACK_NAME}`;
const EXAMPLE_PACK = "lua-techniques";

export interface Library {
  imported: TechniqueData[];
  /** Our examples, in one language. */
  shipped: TechniqueData[];
  /** The same in the other language, from which a character's copies may have come. */
  translated: TechniqueData[];
}

async function techniquesIn(
  pack: foundry.documents.collections.CompendiumCollection.Any | undefined,
): Promise<TechniqueData[]> {
  const documents: object[] = (await pack?.getDocuments()) ?? [];
  return documents.flatMap((document) => (document instanceof Item && techniqueOf(document)) || []);
}

/** Our examples come in the language of the class's name, or else in the reader's. */
export async function readLibrary(className = ""): Promise<Library> {
  const english = usesEnglish(className);
  const [imported, shipped, translated] = await Promise.all([
    techniquesIn(game.packs.get(WORLD_PACK)),
    techniquesIn(systemPack(EXAMPLE_PACK, english)),
    techniquesIn(systemPack(EXAMPLE_PACK, !english)),
  ]);
  return { imported, shipped, translated };
}

/** L13, L20: a kit comes whole, level gates and all. What has a last level is taken then, and is no part of it. */
function isInKit({ origin, classes, maxLevel }: TechniqueData, className: string): boolean {
  return origin !== "free" && maxLevel === null && (classes.length === 0 || includesName(classes, className));
}

/** A class's kit. The table's own replaces our examples, keeping only our Ataque Básico if it has none. */
export function kitOf(className: string, { imported, shipped }: Library): TechniqueData[] {
  const own = imported.filter((entry) => isInKit(entry, className));
  const hasKit = own.some(({ origin, classes }) => origin === "kit" && classes.length > 0);
  const hasBasic = own.some(({ origin }) => origin === "basic");
  const isReplaced = ({ origin, example }: TechniqueData): boolean =>
    origin === "basic" ? hasBasic : example && hasKit;
  const ours = shipped.filter((entry) => isInKit(entry, className) && !isReplaced(entry));
  // Of two with one name the later stands: the table's over ours, and the class's own over every class's.
  own.sort((a, b) => Math.sign(a.classes.length) - Math.sign(b.classes.length));
  return [...new Map([...ours, ...own].map((entry) => [nameKey(entry.parent.name), entry])).values()];
}

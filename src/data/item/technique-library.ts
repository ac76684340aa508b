/** Where kits are kept: our examples, and the compendium that the GM imports into. */
import { SYSTEM_ID } from "../../platform/system.ts";
import { type TechniqueData, techniqueOf } from "./technique.ts";

export const WORLD_PACK_NAME = "lua-kits";
export const WORLD_PACK = `world.${WORLD_PACK_NAME}`;
const EXAMPLE_PACK = `${SYSTEM_ID}.lua-techniques`;

export interface Library {
  imported: TechniqueData[];
  shipped: TechniqueData[];
}

async function techniquesIn(packId: string): Promise<TechniqueData[]> {
  const documents: object[] = (await game.packs.get(packId)?.getDocuments()) ?? [];
  return documents.flatMap((document) => (document instanceof Item && techniqueOf(document)) || []);
}

export async function readLibrary(): Promise<Library> {
  const [imported, shipped] = await Promise.all([techniquesIn(WORLD_PACK), techniquesIn(EXAMPLE_PACK)]);
  return { imported, shipped };
}

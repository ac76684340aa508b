import { readLibrary, WORLD_PACK, WORLD_PACK_NAME } from "../../data/item/technique-library.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { t } from "../../platform/i18n.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { type Merge, mergeSheet, type Sheet } from "../../rules/technique-sheet/index.ts";
import { sourceOf, systemOf } from "./source.ts";

const inOrder = serialQueue();

export function planImport(sheet: Sheet, imported: readonly TechniqueData[]): Merge {
  const stored = imported.map(({ technique }) => technique);
  return mergeSheet(stored, sheet);
}

async function openWorldPack(): Promise<void> {
  const pack = game.packs.get(WORLD_PACK);
  if (pack?.locked) throw new Refusal("FL.Kits.locked", { name: pack.title });
  if (pack) return;
  const metadata = { name: WORLD_PACK_NAME, label: t("FL.Kits.packLabel"), type: "Item" } as const;
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
}

/** Stores a sheet's sound rows in the world's compendium. No actor is touched. Safe to repeat. */
export function importTechniques(sheet: Sheet): Promise<{ created: number; updated: number }> {
  return inOrder(async () => {
    requireGM();
    await openWorldPack();
    const { imported } = await readLibrary();
    const { rows, narrowed } = planImport(sheet, imported);
    const idAt = (index: number): string => imported[index]?.parent.id ?? "";

    const created = rows.flatMap(({ technique, index }) => (index === null ? sourceOf(technique) : []));
    const updated = rows.flatMap(({ technique, index, changed }) => {
      if (index === null || changed.length === 0) return [];
      return { _id: idAt(index), name: technique.name, system: { ...systemOf(technique), example: false } };
    });
    const shrunk = narrowed.flatMap(({ index, classes }) =>
      classes.length ? { _id: idAt(index), system: { classes } } : [],
    );
    const absorbed = narrowed.flatMap(({ index, classes }) => (classes.length ? [] : idAt(index)));

    // Additions go first, so that an interruption loses nothing. Foundry writes into the options that it is given.
    const place = (): { pack: string } => ({ pack: WORLD_PACK });
    const changes = [...updated, ...shrunk];
    if (created.length) await Item.implementation.createDocuments(created, place());
    if (changes.length) await Item.implementation.updateDocuments(changes, place());
    if (absorbed.length) await Item.implementation.deleteDocuments(absorbed, place());
    return { created: created.length, updated: updated.length };
  });
}

import * as sheets from "../../rules/technique-sheet/index.ts";
import { kitValuesOf } from "../../data/item/kit-values.ts";
import { readLibrary, WORLD_PACK, WORLD_PACK_NAME } from "../../data/item/technique-library.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { t } from "../../platform/i18n.ts";
import { migrateDocument } from "../../platform/migrations/runner.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { asPlainText, asRichText, iconFor, isAutomaticIcon, sourceOf, systemOf } from "./source.ts";

const inOrder = serialQueue();

/** What becomes of a stored technique that the sheet no longer has: a number is the line of the row that it now is. */
export type Fate = "keep" | "remove" | number;

/** The GM's answers, by the id of the stored technique. */
export type Fates = ReadonlyMap<string, Fate>;

export interface ImportPlan extends sheets.Merge {
  missing: { entry: TechniqueData; fate: Fate }[];
  /** The rows that name no stored technique, any of which a missing one may have become. */
  unmatched: sheets.Merge["rows"];
}

/** What importing would do. A missing technique that the GM has not answered for takes its likely row, or is kept. */
export function planImport(
  sheet: sheets.Sheet,
  imported: readonly TechniqueData[],
  fates: Fates,
  words?: sheets.Wording,
): ImportPlan {
  const stored = imported.map(({ technique }) => asPlainText(technique));
  const byName = sheets.mergeSheet(stored, sheet, { words });
  const unmatched = byName.rows.filter(({ index }) => index === null);
  const answered = new Set(fates.values());
  const matches = new Map<number, number>();
  const missing = sheets.missingFrom(stored, sheet, byName).flatMap(({ index, likely }) => {
    const entry = imported[index];
    let fate = fates.get(entry?.parent.id ?? "") ?? (likely === null || answered.has(likely) ? "keep" : likely);
    if (typeof fate === "number" && (matches.has(fate) || !unmatched.some(({ line }) => line === fate))) fate = "keep";
    if (typeof fate === "number") matches.set(fate, index);
    return entry ? { entry, fate } : [];
  });
  return { ...(matches.size > 0 ? sheets.mergeSheet(stored, sheet, { matches, words }) : byName), missing, unmatched };
}

async function openWorldPack(): Promise<void> {
  const pack = game.packs.get(WORLD_PACK);
  if (pack?.locked) throw new Refusal("FL.Kits.locked", { name: pack.title });
  if (pack) return;
  const metadata = { name: WORLD_PACK_NAME, label: t("FL.Kits.packLabel"), type: "Item" } as const;
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
}

export interface ImportOutcome {
  created: number;
  updated: number;
  removed: number;
}

/** Stores a sheet's sound rows in the world's compendium. No actor is touched. Safe to repeat. */
export function importTechniques(sheet: sheets.Sheet, fates: Fates = new Map()): Promise<ImportOutcome> {
  return inOrder(async () => {
    requireGM();
    await openWorldPack();
    const { imported } = await readLibrary();
    const { rows, narrowed, missing } = planImport(sheet, imported, fates);
    const idAt = (index: number): string => imported[index]?.parent.id ?? "";

    const created = rows.flatMap(({ technique, index }) => (index === null ? sourceOf(asRichText(technique)) : []));
    const updated = rows.flatMap((row) => {
      const entry = imported[row.index ?? -1];
      if (!entry || row.changed.length === 0) return [];
      const { id: _id, img } = entry.parent;
      const technique = asRichText(row.technique, entry.technique);
      const kitValues = [...new Set([...entry.kitValues, ...kitValuesOf(entry.technique), ...kitValuesOf(technique)])];
      const system = { ...systemOf(technique), example: false, kitValues };
      return { _id, name: technique.name, img: isAutomaticIcon(img) ? iconFor(technique) : img, system };
    });
    const removed = missing.flatMap(({ entry, fate }) => (fate === "remove" && entry.parent.id) || []);
    const shrunk = narrowed.flatMap(({ index, classes }) =>
      classes.length ? { _id: idAt(index), system: { classes } } : [],
    );
    const absorbed = narrowed.flatMap(({ index, classes }) => (classes.length ? [] : idAt(index)));

    // Additions go first, so that an interruption loses nothing. Foundry writes into the options that it is given.
    const place = (): { pack: string } => ({ pack: WORLD_PACK });
    const changes = [...updated, ...shrunk];
    if (created.length) await Item.implementation.createDocuments(created, place());
    // These changes hold HTML, which an entry that is still in an older format would have converted again.
    for (const { parent } of imported) await migrateDocument(parent);
    if (changes.length) await Item.implementation.updateDocuments(changes, place());
    const deleted = [...absorbed, ...removed];
    if (deleted.length) await Item.implementation.deleteDocuments(deleted, place());
    return { created: created.length, updated: updated.length, removed: removed.length };
  });
}

/** What the kits window shows: a sheet before it is imported, and the kits and offers after. */
import { planImport } from "../../actions/techniques/import.ts";
import { kitOf } from "../../actions/techniques/kit.ts";
import { kitOffers } from "../../actions/techniques/offers.ts";
import type { Library } from "../../data/item/technique-library.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { byName, listOf, t } from "../../platform/i18n.ts";
import { includesName } from "../../rules/common/text.ts";
import type { lua } from "../../rules/index.ts";
import type { Merge, Sheet, SheetLanguage, SheetProblem } from "../../rules/technique-sheet/index.ts";
import { COLUMNS } from "../../rules/technique-sheet/words.ts";
import { tierLabel } from "../../ui/labels.ts";
import { natureLabel } from "../../ui/technique-labels.ts";

/** A preview draws this many rows, and counts the rest. Every problem is always listed. */
const SHOWN_ROWS = 300;

export function sheetLanguage(): SheetLanguage {
  return game.i18n.lang === "pt-BR" ? "pt-BR" : "en";
}

function problemView({ line, column, code, data }: SheetProblem): object {
  const place = line === null ? "" : t(column ? "FL.Kits.cell" : "FL.Kits.line", { line, column });
  return { place, cause: t(`FL.Error.${code}`, data) };
}

function detailsOf(technique: lua.Technique): string {
  return [natureLabel(technique), tierLabel(technique.tier), technique.condition?.name].filter(Boolean).join(" · ");
}

function statusOf({ index, changed }: Merge["rows"][number]): "created" | "updated" | "same" {
  if (index === null) return "created";
  return changed.length ? "updated" : "same";
}

export function previewView(sheet: Sheet, { imported }: Library): object {
  const { rows } = planImport(sheet, imported);
  const count = (status: string): number => rows.filter((row) => statusOf(row) === status).length;
  const refused = new Set(sheet.problems.flatMap(({ line }) => line ?? [])).size;
  // What changes comes first, so that it is never among the rows left undrawn.
  const ordered = ["updated", "created", "same"].flatMap((status) => rows.filter((row) => statusOf(row) === status));
  return {
    counts: { created: count("created"), updated: count("updated"), same: count("same"), refused },
    changes: rows.length - count("same"),
    problems: sheet.problems.map(problemView),
    notices: sheet.notices.map(problemView),
    hidden: Math.max(0, rows.length - SHOWN_ROWS),
    rows: ordered.slice(0, SHOWN_ROWS).map((row) => ({
      ...row.technique,
      line: row.line,
      classes: row.technique.classes.join(", ") || t("FL.Technique.anyClass"),
      details: detailsOf(row.technique),
      status: statusOf(row),
      changed: row.changed.map(({ column }) => COLUMNS.write(column, sheetLanguage())).join(", "),
    })),
  };
}

function entryView({ technique, parent: { uuid, img, pack } }: TechniqueData): object {
  return { ...technique, uuid, img, details: detailsOf(technique), own: pack?.startsWith("world.") };
}

/** Each class with all that it can have: its kit, and whatever else was imported for it. */
export function kitsView(classes: readonly string[], library: Library): object[] {
  return classes.map((name) => {
    const own = library.imported.filter((entry) => !entry.classes.length || includesName(entry.classes, name));
    const entries = [...new Set([...kitOf(name, library), ...own])];
    entries.sort((a, b) => a.cost - b.cost || byName(a.parent, b.parent));
    return { name, own: own.length, ours: entries.length - own.length, entries: entries.map(entryView) };
  });
}

export function offersView(library: Library): object[] {
  const names = (named: readonly { name: string }[]): string => listOf([...named].sort(byName).map(({ name }) => name));
  return kitOffers(library).map(({ fighter, gained, lost }) => {
    const { id, name, img } = fighter.parent;
    return { id, name, img, className: fighter.className, gained: names(gained), lost: names(lost) };
  });
}

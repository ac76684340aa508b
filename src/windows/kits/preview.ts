/** What the kits window shows of a spreadsheet before it is imported. */
import { type Fates, planImport } from "../../actions/techniques/import.ts";
import type { Library } from "../../data/item/technique-library.ts";
import { t } from "../../platform/i18n.ts";
import { abilities } from "../../rules/index.ts";
import type { Merge, Sheet, SheetProblem } from "../../rules/technique-sheet/index.ts";
import { type Choice, choose } from "../../ui/choices.ts";
import { abilitySentence, diceLabel } from "../../ui/ability-text.ts";
import { classesText, detailsOf, differenceText, sheetWording } from "./words.ts";

/** A preview draws this many rows, and counts the rest. Every problem is always listed. */
const SHOWN_ROWS = 300;

/** In the order in which rows are shown, so that what changes is never among those left undrawn. */
const STATUSES = ["updated", "created", "same"] as const;
type Status = (typeof STATUSES)[number];

interface ProblemView {
  place: string;
  cause: string;
}

interface RowView {
  line: number;
  name: string;
  details: string;
  /** All that the row was read as. */
  sentence: string;
  classes: string;
  cost: number;
  dice: string;
  level: number;
  status: Status;
  changed: string[];
}

export interface PreviewView {
  counts: Record<Status | "removed" | "refused", number>;
  /** How many techniques importing would create, change or remove. */
  changes: number;
  problems: ProblemView[];
  notices: ProblemView[];
  missing: { id: string; name: string; classes: string; fates: Choice[] }[];
  rows: RowView[];
  hidden: number;
}

function problemView({ line, column, code, data }: SheetProblem): ProblemView {
  const place = line === null ? "" : t(column ? "FL.Kits.cell" : "FL.Kits.line", { line, column });
  return { place, cause: t(`FL.Error.${code}`, data) };
}

function statusOf({ index, changed }: Merge["rows"][number]): Status {
  if (index === null) return "created";
  return changed.length ? "updated" : "same";
}

function rowView(row: Merge["rows"][number]): RowView {
  const { line, technique } = row;
  const { name, cost, level } = technique;
  const texts = { details: detailsOf(technique), classes: classesText(technique), dice: diceLabel(technique) };
  const sentence = abilitySentence(abilities.techniqueAbility(technique));
  const changed = row.changed.map(differenceText);
  return { line, name, cost, level, ...texts, sentence, status: statusOf(row), changed };
}

export function previewView(sheet: Sheet, { imported }: Library, fates: Fates): PreviewView {
  const { rows, missing, unmatched } = planImport(sheet, imported, fates, sheetWording());
  const having = (status: Status): Merge["rows"] => rows.filter((row) => statusOf(row) === status);
  const [updated, created, same] = [having("updated").length, having("created").length, having("same").length];
  const removed = missing.filter(({ fate }) => fate === "remove").length;
  const refused = new Set(sheet.problems.flatMap(({ line }) => line ?? [])).size;
  const rowOptions = unmatched.map(({ line, technique }) => ({
    id: String(line),
    label: t("FL.Kits.Fate.row", { name: technique.name, classes: classesText(technique) }),
  }));
  const plainOptions = ["keep", "remove"].map((id) => ({ id, label: t(`FL.Kits.Fate.${id}`) }));
  return {
    counts: { created, updated, same, removed, refused },
    changes: created + updated + removed,
    problems: sheet.problems.map(problemView),
    notices: sheet.notices.map(problemView),
    missing: missing
      .filter(({ fate }, place) => place < SHOWN_ROWS || fate !== "keep")
      .map(({ entry, fate }) => ({
        id: entry.parent.id ?? "",
        name: entry.parent.name,
        classes: classesText(entry),
        fates: choose(
          [...plainOptions, ...rowOptions.filter(({ id }, place) => place < SHOWN_ROWS || id === String(fate))],
          fate,
        ),
      })),
    rows: STATUSES.flatMap(having).slice(0, SHOWN_ROWS).map(rowView),
    hidden: Math.max(0, rows.length - SHOWN_ROWS),
  };
}

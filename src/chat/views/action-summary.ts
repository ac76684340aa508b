/** What an action card folds to. It is made from the card's view, so it tells a reader nothing that the card does not. */
import { listOf, t } from "../../platform/i18n.ts";
import { type CardSummary, phrases, type SummaryLine } from "../summary.ts";
import type { ActionView, AttackVerdict, Row } from "./action.ts";
import type { OutcomeView } from "./outcome.ts";
import type { OwnView } from "./own-results.ts";

/** The parts of an ability's or a rest's view that its summary repeats. */
interface Summarised extends ActionView {
  head: Pick<CardSummary, "img" | "title" | "subtitle">;
  warnings?: string[];
}

function isOwnSettled(own: OwnView | undefined): boolean {
  return !own || (!own.canApply && own.lines.every(({ state }) => !state));
}

/** A row has `outcomes` only once its target has answered. */
function isRowSettled({ outcomes, applied, undone, canApply, warning, own }: Row): boolean {
  if (!outcomes || warning || canApply || !isOwnSettled(own)) return false;
  return outcomes.length === 0 || Boolean(applied || undone);
}

function verdictLine({ icon, tone, word, total, against }: AttackVerdict): SummaryLine {
  return { icon, tone, word, text: [total, against].join(" ").trim() };
}

function outcomeText({ amounts = [], notes = [] }: Partial<OutcomeView>): string {
  return phrases(...amounts.map(({ label, total }) => `${label}\u00a0${total}`), ...notes);
}

function ownLines(own: OwnView | undefined, name: string | undefined): SummaryLine[] {
  if (own?.undone) return [{ icon: "fa-rotate-left", text: own.undone }];
  return (own?.lines ?? []).map((line) => {
    if (line.text) return { icon: line.icon, text: line.text };
    const conditions = listOf(line.conditions?.map((condition) => condition.name) ?? []);
    return { name, text: phrases(conditions, outcomeText(line)) || line.applied };
  });
}

function rowLines({ target, verdict, outcomes = [], applied, undone, drained = [], range, own }: Row): SummaryLine[] {
  const done = outcomes.map((outcome) =>
    outcome.turnedOn
      ? `${t("FL.ActionCard.turnedOn", { name: outcome.turnedOn })} ${outcomeText(outcome)}`
      : outcomeText(outcome),
  );
  const line = verdict && verdictLine(verdict);
  const text = phrases(line?.text, undone || phrases(...done) || applied, ...drained);
  const far = range?.far ? [{ icon: "fa-ruler", tone: "warn", text: range.text }] : [];
  return [{ ...line, name: target.name, text }, ...far, ...ownLines(own, target.name)];
}

/** Nothing while someone has yet to answer, a result has yet to be applied, or a warning asks to be read. */
function actionSummary(view: Summarised): CardSummary | undefined {
  const { head, rows, own, lead, warnings = [] } = view;
  if (!rows.every(isRowSettled) || !isOwnSettled(own)) return undefined;
  const lines = [...rows.flatMap(rowLines), ...ownLines(own, head.subtitle)];
  // A card that has changed nothing is there to be read, or to be given targets.
  if (lines.length === 0) return undefined;
  const mayUndo = view.canUndoAll || rows.some(({ canUndo }) => canUndo);
  return {
    ...head,
    lines: [
      ...warnings.map((text) => ({ icon: "fa-triangle-exclamation", tone: "warn", text })),
      // An attack's verdicts are in its rows. Any other roll leads.
      ...(lead?.against && !rows.some(({ verdict }) => verdict) ? [verdictLine(lead)] : []),
      ...lines,
    ],
    undo: mayUndo ? { button: "undo", label: t("FL.Common.undo") } : undefined,
  };
}

/** A view with its summary. */
export function summarised<View extends Summarised>(view: View): View & { summary?: CardSummary } {
  return { ...view, summary: actionSummary(view) };
}

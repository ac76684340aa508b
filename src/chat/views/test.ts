import { appliedClockMove, LINK_ROLES, linkedClock, linkedTestOf } from "../../cards/clock-links.ts";
import { mayVoid } from "../../cards/request-state.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { LuaTestCard } from "../../data/message/lua-test.ts";
import type { TestCard } from "../../data/message/roll-request.ts";
import type { Outcome } from "../../data/message/test.ts";
import { t } from "../../platform/i18n.ts";
import { clockLine } from "../../ui/clock.ts";
import { formulaLabel } from "../../ui/labels.ts";
import { type CardSummary, phrases } from "../summary.ts";
import { rollFor, type ShownRoll } from "./dice.ts";
import { luaRollView } from "./lua-roll.ts";
import { riftRollView, type RollView } from "./rift-roll.ts";
import { testVerdict, type Verdict } from "./verdict.ts";

export type ClockLineView = NonNullable<ReturnType<typeof clockLine>>;

/** One test's verdict, dice and sum, on its own card or on a request's. */
export interface ResultView {
  verdict: Verdict & { total: number; against?: string };
  roll: ShownRoll;
  voided: boolean;
  /** The test's id, if this reader may void it. */
  voidable: string | null;
  roller: string;
}

interface TestCardView {
  title: string;
  subtitle: string;
  result: ResultView;
  target: string;
  clocks: ClockLineView[];
  summary?: CardSummary;
}

/**
 * What someone rolls, or blank if the reader may not know. A creature rolls its Especialidade or its Fraqueza by name,
 * so its attributes are as secret as its numbers. A skill says only what the roller is doing.
 */
export function formulaFor(roller: { uuid: string }, formula: readonly string[]): string {
  return formula.length === 1 || seesNumbersOf(roller) ? formulaLabel(formula) : "";
}

function verdictOf(
  { total, triple, success }: Outcome,
  difficulty: number | null,
  voided: boolean,
): ResultView["verdict"] {
  if (voided) return { total, tone: "warn", icon: "fa-ban", word: t("FL.Test.voided") };
  if (success === null || difficulty === null) return { total, tone: "", icon: "fa-dice", word: t("FL.Test.result") };
  return { ...testVerdict({ success, triple }), total, against: t("FL.Verdict.against", { difficulty }) };
}

/** R15: without a Dificuldade, the opposed card's verdict says whether a Trinca counts for more. */
function diceOf(test: TestCard, difficulty: number | null): RollView {
  if (test instanceof LuaTestCard) return luaRollView(test.roll);
  return riftRollView(test.roll, difficulty === null ? 1 : test.multiplier);
}

export function resultView(test: TestCard, difficulty: number | null, voided: boolean): ResultView {
  return {
    verdict: verdictOf(test.outcomeAgainst(difficulty), difficulty, voided),
    roll: rollFor(test.actor, diceOf(test, difficulty)),
    voided,
    voidable: !voided && mayVoid(test) ? test.parent.id : null,
    roller: test.actor.name,
  };
}

/** A test that moves a clock stays open, to show the clock. */
function summaryOf(
  { actor }: TestCard,
  { title, subtitle, result, target, clocks }: TestCardView,
): CardSummary | undefined {
  const { icon, tone, word, total, against = "" } = result.verdict;
  const faces = "dice" in result.roll ? result.roll.dice.flatMap(({ face, kept }) => (kept ? face : [])) : [];
  const text = phrases(`${total} ${against}`.trim(), faces.length > 0 && `(${faces.join(", ")})`, target);
  return clocks.length ? undefined : { img: actor.img, title, subtitle, lines: [{ icon, tone, word, text }] };
}

export function testCardView(test: TestCard): TestCardView {
  const linked = linkedTestOf(test);
  const moved = linked && appliedClockMove(linked);
  const formula = formulaFor(test.actor, test.formula);
  const { name = "", meets = "" } = test instanceof LuaTestCard ? {} : test.target;
  const meeting = ["specialty", "weakness"].includes(meets) ? meets : "neither";
  const view = {
    title: test.purpose || formula || t("FL.Roll.test"),
    subtitle: test.purpose && formula ? `${test.actor.name} · ${formula}` : test.actor.name,
    result: resultView(test, test.difficulty, Boolean(linked?.voided)),
    target: name && t(`FL.Test.met.${meeting}`, { name }),
    clocks: LINK_ROLES.map((role) => linkedClock(test, role)).flatMap(
      (clock) => clockLine(clock, clock === moved?.clock ? moved.segments : 0) ?? [],
    ),
  };
  return { ...view, summary: summaryOf(test, view) };
}

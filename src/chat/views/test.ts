import type { TestCard } from "../../data/message/call.ts";
import { LuaTestCard } from "../../data/message/lua-test.ts";
import type { Outcome } from "../../data/message/test.ts";
import { t } from "../../platform/i18n.ts";
import { rollFor } from "../exchange/secrets.ts";
import { mayVoid } from "../tests/course.ts";
import { movedBy, stakesOf, TIE_ROLES, tiedClock } from "../tests/stakes.ts";
import { clockLine } from "./clock.ts";
import { luaRollView } from "./lua-roll.ts";
import { pairLabel, riftRollView, type RollView } from "./rift-roll.ts";
import { skillLabel } from "./sum.ts";
import { testVerdict } from "./verdict.ts";

export function formulaLabel(formula: readonly string[]): string {
  return formula.length === 1 ? formula.map(skillLabel).join() : pairLabel(formula);
}

function verdictOf({ total, triple, success }: Outcome, difficulty: number | null, voided: boolean): object {
  if (voided) return { total, tone: "warn", icon: "fa-ban", word: t("FL.Test.voided") };
  if (success === null || difficulty === null) return { total, tone: "", icon: "fa-dice", word: t("FL.Test.result") };
  return { ...testVerdict({ success, triple }), total, against: t("FL.Verdict.against", { difficulty }) };
}

/** R15: with no number to reach, whether a Trinca doubles anything is for the card's own verdict to say. */
function diceOf(test: TestCard, difficulty: number | null): RollView {
  if (test instanceof LuaTestCard) return luaRollView(test.roll);
  const view = riftRollView(test.roll);
  const tags = view.tags.map((tag) => (tag.tone === "rare" ? { ...tag, text: t("FL.Verdict.triple") } : tag));
  return difficulty === null ? { ...view, tags } : view;
}

/** One test's verdict, dice and sum, on its own card or on a call's. */
export function resultView(test: TestCard, difficulty: number | null, voided: boolean): object {
  return {
    verdict: verdictOf(test.outcomeAgainst(difficulty), difficulty, voided),
    roll: rollFor(test.actor, diceOf(test, difficulty)),
    voided,
    voidable: !voided && mayVoid(test) ? test.parent.id : null,
    roller: test.actor.name,
  };
}

export function testCardView(test: TestCard): object {
  const stakes = stakesOf(test);
  const moved = stakes && movedBy(stakes);
  const formula = formulaLabel(test.formula);
  const { name = "", meets = "" } = test instanceof LuaTestCard ? {} : test.target;
  const meeting = ["specialty", "weakness"].includes(meets) ? meets : "neither";
  return {
    title: test.purpose || formula,
    subtitle: test.purpose ? `${test.actor.name} · ${formula}` : test.actor.name,
    result: resultView(test, test.difficulty, Boolean(stakes?.voided)),
    target: name && t(`FL.Test.met.${meeting}`, { name }),
    clocks: TIE_ROLES.map((role) => tiedClock(test, role)).flatMap(
      (clock) => clockLine(clock, clock === moved?.clock ? moved.segments : 0) ?? [],
    ),
  };
}

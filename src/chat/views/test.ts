import { appliedClockMove, LINK_ROLES, linkedClock, linkedTestOf } from "../../cards/clock-links.ts";
import { mayVoid } from "../../cards/request-state.ts";
import { LuaTestCard } from "../../data/message/lua-test.ts";
import type { TestCard } from "../../data/message/roll-request.ts";
import type { Outcome } from "../../data/message/test.ts";
import { t } from "../../platform/i18n.ts";
import { clockLine } from "../../ui/clock.ts";
import { formulaLabel } from "../../ui/labels.ts";
import { rollFor } from "./dice.ts";
import { luaRollView } from "./lua-roll.ts";
import { riftRollView, type RollView } from "./rift-roll.ts";
import { testVerdict } from "./verdict.ts";

function verdictOf({ total, triple, success }: Outcome, difficulty: number | null, voided: boolean): object {
  if (voided) return { total, tone: "warn", icon: "fa-ban", word: t("FL.Test.voided") };
  if (success === null || difficulty === null) return { total, tone: "", icon: "fa-dice", word: t("FL.Test.result") };
  return { ...testVerdict({ success, triple }), total, against: t("FL.Verdict.against", { difficulty }) };
}

/**
 * R15: without a Dificuldade, the Trinca's tag does not say that it doubles. The opposed card's verdict decides that.
 */
function diceOf(test: TestCard, difficulty: number | null): RollView {
  if (test instanceof LuaTestCard) return luaRollView(test.roll);
  const view = riftRollView(test.roll);
  const tags = view.tags.map((tag) => (tag.tone === "rare" ? { ...tag, text: t("FL.Verdict.triple") } : tag));
  return difficulty === null ? { ...view, tags } : view;
}

/** One test's verdict, dice and sum, on its own card or on a request's. */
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
  const linked = linkedTestOf(test);
  const moved = linked && appliedClockMove(linked);
  const formula = formulaLabel(test.formula);
  const { name = "", meets = "" } = test instanceof LuaTestCard ? {} : test.target;
  const meeting = ["specialty", "weakness"].includes(meets) ? meets : "neither";
  return {
    title: test.purpose || formula,
    subtitle: test.purpose ? `${test.actor.name} · ${formula}` : test.actor.name,
    result: resultView(test, test.difficulty, Boolean(linked?.voided)),
    target: name && t(`FL.Test.met.${meeting}`, { name }),
    clocks: LINK_ROLES.map((role) => linkedClock(test, role)).flatMap(
      (clock) => clockLine(clock, clock === moved?.clock ? moved.segments : 0) ?? [],
    ),
  };
}

import { confirm } from "../../apps/base/confirm.ts";
import { TestPrompt, type TestDraft } from "../../apps/tests/test-prompt.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import type { RequestCard, TestCard } from "../../data/message/call.ts";
import { refTo } from "../../data/message/card.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { isFallen } from "../lua/uses.ts";
import { answerCall, statusFor } from "./answer.ts";
import { askedOf, postOpposed, postPleaForHelp } from "./calls.ts";
import { everyone, targetedCreature } from "./cast.ts";
import { formulaOf, type Challenge, type Choice, type Formula, type TestGame } from "./game.ts";
import { gamePlayedBy } from "./games.ts";

export interface TestOptions extends Partial<Challenge> {
  /** R10: what a rule fixes. */
  formula?: Formula;
  choice?: Partial<Choice>;
  purpose?: string;
  skipDialog?: boolean;
}

async function rollOpposed(rules: TestGame, actor: Actor.Implementation, draft: TestDraft): Promise<TestCard | null> {
  const rival = findActor(draft.rival.uuid);
  if (!rival) throw new Refusal("FL.Test.Refusal.noRival");
  const call = await postOpposed(rules, [askedOf(actor, formulaOf(draft)), askedOf(rival, formulaOf(draft.rival))], {
    actor: refTo(actor),
    purpose: draft.purpose,
    race: draft.race,
  });
  return call && answerCall(call, actor.uuid, { skipDialog: true, chosen: draft });
}

/** L27: the fallen cannot act. They still roll what the GM asks of them, and the GM may overrule. */
async function mayAct(actor: Actor.Implementation): Promise<boolean> {
  const being = luaBeingOf(actor);
  if (!being || !isFallen(being)) return true;
  const fallen = new Refusal("FL.Exchange.Refusal.fallen", { name: refTo(actor).name });
  if (!game.user.isGM) throw fallen;
  return confirm("FL.Test.rollAnyway", fallen.message);
}

/** R4, L2: a test of one's own, from the dialog to the card. Resolves to null if the roller backs out. */
export async function rollTest(
  actor: Actor.Implementation,
  options: TestOptions = {},
): Promise<TestCard | RequestCard | null> {
  requireOwner(actor);
  const rules = gamePlayedBy(actor);
  const { formula = rules.openFormula, difficulty = null, purpose = "" } = options;
  rules.check(formula);
  if (!(await mayAct(actor))) return null;
  const creature = options.rank || difficulty !== null ? null : targetedCreature(rules, actor);
  const rivals = everyone(rules).filter((other) => other !== actor);
  const [first = "", second = ""] = rules.id === "lua" ? formula : rules.openFormula;
  const start: TestDraft = {
    ...rules.defaultChoice(actor, formula),
    ...options.choice,
    purpose,
    kind: "simple",
    rank: options.rank ?? creature?.playedRank ?? "",
    difficulty,
    meets: "",
    tie: { progress: "", threat: "" },
    rival: { uuid: rivals[0]?.uuid ?? "", first, second },
    race: false,
  };
  const target = creature ? refTo(creature.parent).name : "";
  const draft = options.skipDialog
    ? start
    : await new TestPrompt(start, { rules, actor, formula, rivals, target }).ask();
  if (!draft) return null;
  if (draft.kind === "opposed") return rollOpposed(rules, actor, draft);

  const number = rules.difficultyFor(actor, draft);
  const tie = number === null ? start.tie : draft.tie;
  const facts = { actor: refTo(actor), purpose: draft.purpose, tie };
  if (draft.kind === "plea") {
    const { edge, traitId, modifier } = draft;
    return postPleaForHelp(rules, askedOf(actor, formulaOf(draft), number), {
      ...facts,
      edge,
      chosen: { traitId, modifier },
    });
  }
  const result = { ...facts, difficulty: number, target: { name: target, meets: draft.meets }, status: statusFor(tie) };
  return rules.roll({ actor, choice: draft, situation: {} }, result, {});
}

import { targetedCreature } from "../../cards/candidates.ts";
import { isFallen, luaFighterOf } from "../../data/actor/fighter.ts";
import { refTo } from "../../data/message/card.ts";
import type { RequestCard, TestCard } from "../../data/message/roll-request.ts";
import { shownLinks } from "../../dialogs/checks/parts.ts";
import { rivalsOf, type TestDraft, TestPrompt } from "../../dialogs/checks/test.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { callPreHook } from "../../platform/hooks.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { type Challenge, type Choice, formulaOf, type PairOrSkill, type TestGame } from "../../rolls/test-game.ts";
import { gamePlayedBy } from "../../rolls/test-games.ts";
import { rollAnswer, statusFor } from "./answer.ts";
import { participantOf, postHelpRequest, postOpposed } from "./post-request.ts";
import { postTest } from "./post-test.ts";

export interface TestOptions extends Partial<Challenge> {
  /** R10: the attributes or the skill that the test must use. */
  formula?: PairOrSkill;
  choice?: Partial<Choice>;
  purpose?: string;
  skipDialog?: boolean;
}

async function rollOpposed(rules: TestGame, actor: Actor.Implementation, draft: TestDraft): Promise<TestCard | null> {
  const rival = findActor(draft.rival.uuid);
  if (!rival) throw new Refusal("FL.Test.Refusal.noRival");
  const request = await postOpposed(
    rules,
    [participantOf(actor, formulaOf(draft)), participantOf(rival, formulaOf(draft.rival))],
    {
      actor: refTo(actor),
      purpose: draft.purpose,
      race: draft.race,
    },
  );
  return request && rollAnswer(request, actor, draft);
}

/** L27: the fallen cannot act. They still roll what the GM asks of them, and the GM may overrule. */
async function mayAct(actor: Actor.Implementation): Promise<boolean> {
  const fighter = luaFighterOf(actor);
  if (!fighter || !isFallen(fighter)) return true;
  const fallen = new Refusal("FL.ActionCard.Refusal.fallen", { name: refTo(actor).name });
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
  const [first = "", second = ""] = rules.id === "lua" ? formula : rules.openFormula;
  // Only the dialog offers an opposed test, and listing the rivals walks the whole world.
  const [rival] = options.skipDialog ? [] : rivalsOf(rules, actor);
  const start: TestDraft = {
    ...rules.defaultChoice(actor, formula),
    ...options.choice,
    purpose,
    kind: "simple",
    rank: options.rank ?? creature?.playedRank ?? "",
    difficulty,
    meets: "",
    link: { progress: "", threat: "" },
    rival: { uuid: rival?.uuid ?? "", first, second },
    race: false,
  };
  const target = creature?.parent ?? null;
  const draft = options.skipDialog ? start : await new TestPrompt(start, { rules, actor, formula, target }).ask();
  if (!draft) return null;
  const isRolledNow = draft.kind !== "helpRequest";
  if (isRolledNow && !callPreHook("test", actor, { formula: formulaOf(draft) })) return null;
  if (draft.kind === "opposed") return rollOpposed(rules, actor, draft);

  const number = rules.difficultyFor(actor, draft);
  const link = number === null ? start.link : shownLinks(draft.link);
  const facts = { actor: refTo(actor), purpose: draft.purpose, tie: link };
  if (!isRolledNow) {
    const { edge, traitId, modifier } = draft;
    return postHelpRequest(rules, participantOf(actor, formulaOf(draft), number), {
      ...facts,
      edge,
      chosen: { traitId, modifier },
    });
  }
  const { uuid = "", name = "" } = target ? refTo(target) : {};
  const result = { ...facts, difficulty: number, target: { uuid, name, meets: draft.meets }, status: statusFor(link) };
  return postTest(rules, { actor, choice: draft, situation: {} }, result);
}

import { knownActors, party, targeted, targetedCreature } from "../../cards/candidates.ts";
import { defaultParty } from "../../data/actor/parties.ts";
import type { RollRequest } from "../../data/message/roll-request.ts";
import { shownLinks } from "../../dialogs/checks/parts.ts";
import { type RequestDraft, RequestPrompt } from "../../dialogs/checks/request.ts";
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { findActor, selectedActors } from "../../platform/lookup.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { type Challenge, formulaOf, type PairOrSkill, type TestGame } from "../../rolls/test-game.ts";
import { testGame } from "../../rolls/test-games.ts";
import type { rift } from "../../rules/index.ts";
import { participantOf, participantsFor, postExtended, postOpposed, postRequest } from "./post-request.ts";

const DEFAULT_SIZE = 6;

export interface RequestOptions extends Partial<Challenge> {
  game?: GameId;
  actors?: Actor.Implementation[];
  formula?: PairOrSkill;
  purpose?: string;
  edge?: rift.Edge;
  /** Makes it a Teste Estendido, on a new clock of this size. */
  size?: number;
  skipDialog?: boolean;
}

/** The selected tokens or, with none, the default party. Without one, it is every character that a player has. */
function likelyRollers(candidates: Actor.Implementation[]): Actor.Implementation[] {
  const selected = candidates.filter((actor) => actor !== game.user.character && selectedActors().includes(actor));
  if (selected.length) return selected;
  const members = defaultParty()?.members.filter((actor) => candidates.includes(actor)) ?? [];
  return members.length ? members : candidates.filter((actor) => actor.hasPlayerOwner);
}

function send(rules: TestGame, candidates: Actor.Implementation[], draft: RequestDraft): Promise<RollRequest | null> {
  const { purpose, edge, race } = draft;
  if (draft.kind === "opposed") {
    const [active, rival] = [findActor(draft.active), findActor(draft.rival.uuid)];
    if (!active || !rival) throw new Refusal("FL.Test.Refusal.noRival");
    return postOpposed(rules, [participantOf(active, formulaOf(draft)), participantOf(rival, formulaOf(draft.rival))], {
      purpose,
      race,
    });
  }
  const rollers = participantsFor(
    rules,
    candidates.filter((_, place) => draft.asks[place]),
    formulaOf(draft),
    draft,
  );
  const facts = { purpose, edge, tie: shownLinks(draft.link) };
  return draft.kind === "extended"
    ? postExtended(rules, rollers, facts, draft.size)
    : postRequest(rules, rollers, facts);
}

/** The GM asks for a test: simple, extended or opposed. Resolves to null if they back out. */
export async function requestTest(options: RequestOptions = {}): Promise<RollRequest | null> {
  requireGM();
  const rules = testGame(options.game ?? currentGame());
  const { formula = rules.openFormula, difficulty = null, actors } = options;
  rules.check(formula);
  const candidates = actors ?? party(rules);
  const rollers = actors ?? likelyRollers(candidates);
  const creature = options.rank || difficulty !== null ? null : targetedCreature(rules);
  const rivals = knownActors(rules);
  const active = rollers[0] ?? rivals[0];
  const rival = [...targeted(rules), ...rollers, ...rivals].find((other) => other !== active);
  const [first = "", second = ""] = formula;
  const start: RequestDraft = {
    kind: options.size !== undefined ? "extended" : "simple",
    purpose: options.purpose ?? "",
    asks: candidates.map((actor) => rollers.includes(actor)),
    first,
    second,
    rank: options.rank ?? creature?.playedRank ?? "",
    difficulty,
    meets: "",
    edge: options.edge ?? "normal",
    link: { progress: "", threat: "" },
    size: options.size ?? DEFAULT_SIZE,
    active: active?.uuid ?? "",
    rival: { uuid: rival?.uuid ?? "", first, second },
    race: false,
  };
  const target = creature?.parent ?? null;
  const draft = options.skipDialog ? start : await new RequestPrompt(start, { rules, candidates, target }).ask();
  return draft && send(rules, candidates, draft);
}

import { RequestPrompt, type RequestDraft } from "../../apps/tests/request-prompt.ts";
import type { Call } from "../../data/message/call.ts";
import { refTo } from "../../data/message/card.ts";
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { findActor, selectedActors } from "../../platform/lookup.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import type { rift } from "../../rules/index.ts";
import { askEach, askedOf, postExtended, postOpposed, postRequest } from "./calls.ts";
import { everyone, party, targeted, targetedCreature } from "./cast.ts";
import { formulaOf, type Challenge, type Formula, type TestGame } from "./game.ts";
import { testGame } from "./games.ts";

const DEFAULT_SIZE = 6;

export interface RequestOptions extends Partial<Challenge> {
  game?: GameId;
  actors?: Actor.Implementation[];
  formula?: Formula;
  purpose?: string;
  edge?: rift.Edge;
  /** Makes it a Teste Estendido, on a new clock of this size. */
  size?: number;
  skipDialog?: boolean;
}

/** The selected tokens or, with none, every character that a player has. */
function likelyAsked(cast: Actor.Implementation[]): Actor.Implementation[] {
  const selected = cast.filter((actor) => actor !== game.user.character && selectedActors().includes(actor));
  return selected.length ? selected : cast.filter((actor) => actor.hasPlayerOwner);
}

function send(rules: TestGame, cast: Actor.Implementation[], draft: RequestDraft): Promise<Call | null> {
  const { purpose, edge, tie, race } = draft;
  if (draft.kind === "opposed") {
    const [active, rival] = [findActor(draft.active), findActor(draft.rival.uuid)];
    if (!active || !rival) throw new Refusal("FL.Test.Refusal.noRival");
    return postOpposed(rules, [askedOf(active, formulaOf(draft)), askedOf(rival, formulaOf(draft.rival))], {
      purpose,
      race,
    });
  }
  const asked = askEach(
    rules,
    cast.filter((_, place) => draft.asks[place]),
    formulaOf(draft),
    draft,
  );
  if (draft.kind === "extended") return postExtended(rules, asked, { purpose, edge, tie }, draft.size);
  return postRequest(rules, asked, { purpose, edge, tie });
}

/** The GM asks for a test: simple, extended or opposed. Resolves to null if they back out. */
export async function requestTest(options: RequestOptions = {}): Promise<Call | null> {
  requireGM();
  const rules = testGame(options.game ?? currentGame());
  const { formula = rules.openFormula, difficulty = null, actors } = options;
  rules.check(formula);
  const cast = actors ?? party(rules);
  const asked = actors ?? likelyAsked(cast);
  const creature = options.rank || difficulty !== null ? null : targetedCreature(rules);
  const rivals = everyone(rules);
  const active = asked[0] ?? rivals[0];
  const rival = [...targeted(rules), ...asked, ...rivals].find((other) => other !== active);
  const [first = "", second = ""] = formula;
  const start: RequestDraft = {
    kind: options.size !== undefined ? "extended" : "simple",
    purpose: options.purpose ?? "",
    asks: cast.map((actor) => asked.includes(actor)),
    first,
    second,
    rank: options.rank ?? creature?.playedRank ?? "",
    difficulty,
    meets: "",
    edge: options.edge ?? "normal",
    tie: { progress: "", threat: "" },
    size: options.size ?? DEFAULT_SIZE,
    active: active?.uuid ?? "",
    rival: { uuid: rival?.uuid ?? "", first, second },
    race: false,
  };
  const target = creature ? refTo(creature.parent).name : "";
  const draft = options.skipDialog ? start : await new RequestPrompt(start, { rules, cast, rivals, target }).ask();
  return draft && send(rules, cast, draft);
}

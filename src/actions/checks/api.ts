/** What macros and commands call. Their input comes from people, so it is checked here. */
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { useOf } from "../../platform/hotbar.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { selectedActors } from "../../platform/lookup.ts";
import { Refusal, requireGM, requireOwner } from "../../platform/refusal.ts";
import type { PairOrSkill } from "../../rolls/test-game.ts";
import { gamePlayedBy } from "../../rolls/test-games.ts";
import { integer, oneOf } from "../../rules/common/check.ts";
import { rift } from "../../rules/index.ts";
import { actorFrom, type ActorOrUuid } from "../macro-arguments.ts";
import { requestTest } from "./request.ts";
import { rollTest } from "./roll-test.ts";

type Posted = Promise<ChatMessage.Implementation | null>;

export interface MacroOptions {
  rank?: string;
  difficulty?: number;
  edge?: rift.Edge;
  purpose?: string;
  skipDialog?: boolean;
}

/** A macro gives a Rank's id, which survives renaming. The name that the GM gave it works too, where it is no id. */
function rankId(rank: string): string {
  const rules = houseRules();
  return (rift.findRank(rank, rules) ?? rift.findRankByName(rank, rules) ?? rift.parseRank(rank, rules)).id;
}

function checked({ rank, difficulty, edge = "normal", purpose = "", skipDialog }: MacroOptions): MacroOptions {
  return {
    rank: rank === undefined ? undefined : rankId(rank),
    difficulty: difficulty === undefined ? undefined : integer(difficulty, "difficulty", -999, 999),
    edge: oneOf(rift.EDGES, edge, "edge"),
    purpose: String(purpose),
    skipDialog,
  };
}

/** A skill test takes no Rank, edge or clock size, and nobody can roll one without naming the skill. */
function checkForLua({ rank, edge = "normal", size }: MacroOptions & { size?: number }, lacksSkill: boolean): void {
  if (rank || size !== undefined || edge !== "normal") throw new Refusal("FL.Test.Refusal.riftOnly");
  if (lacksSkill) throw new Refusal("FL.Test.Refusal.badFormula");
}

export async function roll(actor: ActorOrUuid, formula?: PairOrSkill | string, options: MacroOptions = {}): Posted {
  const roller = actorFrom(actor);
  if (gamePlayedBy(roller).id === "lua") checkForLua(options, !formula);
  const { edge = "normal", ...rest } = checked(options);
  const card = await rollTest(roller, {
    ...rest,
    formula: formula ? [formula].flat() : undefined,
    choice: { edge },
  });
  return card?.parent ?? null;
}

export async function request(
  actors?: ActorOrUuid[],
  formula?: PairOrSkill | string,
  options: MacroOptions & { size?: number } = {},
): Posted {
  requireGM();
  const rollers = actors && [actors].flat().map(actorFrom);
  const game = rollers?.[0] ? gamePlayedBy(rollers[0]).id : currentGame();
  if (game === "lua") checkForLua(options, !formula && Boolean(options.skipDialog));
  const terms = { ...checked(options), size: options.size, formula: formula ? [formula].flat() : undefined };
  return (await requestTest({ ...terms, game, actors: rollers }))?.parent ?? null;
}

export async function useItem(
  actor: ActorOrUuid,
  itemId: string,
  options: { skipDialog?: boolean } = {},
): Promise<void> {
  const owner = actorFrom(actor);
  requireOwner(owner);
  const item = owner.items.get(itemId);
  const use = item && useOf(item);
  if (!use) throw new Refusal("FL.Refusal.itemGone");
  await use(item, options);
}

export async function runTestCommand(parsed: TestCommandOptions & { purpose: string }): Promise<unknown> {
  if ((parsed.game ?? currentGame()) === "lua") checkForLua(parsed, false);
  if (game.user.isGM) return requestTest(parsed);
  if (parsed.size) requireGM();
  const [actor] = selectedActors();
  if (!actor) throw new Refusal("FL.Test.Refusal.noCharacter");
  if (parsed.game && gamePlayedBy(actor).id !== parsed.game) {
    throw new Refusal("FL.Test.Refusal.cannotRoll", { name: actor.name });
  }
  return roll(actor, parsed.formula, parsed);
}

export interface TestCommandOptions {
  game?: GameId;
  formula?: string[];
  rank?: string;
  difficulty?: number;
  edge?: rift.Edge;
  size?: number;
}

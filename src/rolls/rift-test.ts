import { type RiftFighterData, riftFighterOf } from "../data/actor/fighter.ts";
import { flatRollOf } from "../data/message/rift-roll.ts";
import { houseRules, rulesWith } from "../platform/house-rules.ts";
import { Refusal } from "../platform/refusal.ts";
import { sceneSetup } from "../platform/scene.ts";
import { rift } from "../rules/index.ts";
import { type Circumstances, defaultChoice, plainFighter, prepareRoll, type RollChoice } from "./rift-roll.ts";
import { formulaOf, type Roller, type TestGame } from "./test-game.ts";

function requireRiftFighter(actor: Actor.Implementation): RiftFighterData {
  const fighter = riftFighterOf(actor);
  if (!fighter) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: actor.name });
  return fighter;
}

/** R17: in an opposed test a creature also counts the gap between the Ranks. */
export function riftTestParts({ actor, choice, situation }: Roller): [RiftFighterData, RollChoice, Circumstances] {
  const fighter = requireRiftFighter(actor);
  const [first, second] = rift.checkOpenPair(formulaOf(choice));
  const { opposed, ...circumstances } = situation;
  const rival = riftFighterOf(opposed?.rival);
  const opposition =
    opposed && rival ? { opponent: rift.asOpponent(plainFighter(rival)), side: opposed.side } : undefined;
  return [fighter, { ...choice, first, second }, { ...circumstances, opposed: opposition }];
}

const flatOf = (roller: Roller): rift.FlatRoll => flatRollOf(prepareRoll(...riftTestParts(roller)));
const sideOf = (side: Roller | rift.Score): rift.FlatRoll | rift.Score => ("total" in side ? side : flatOf(side));

export const riftGame: TestGame = {
  id: "rift",
  openFormula: [rift.FREE, rift.FREE],
  plays: (actor) => riftFighterOf(actor) !== null,
  check: rift.checkOpenPair,
  defaultChoice: (actor, formula) => defaultChoice(requireRiftFighter(actor), rift.checkOpenPair(formula)),
  difficultyFor(actor, { rank, difficulty, meets }) {
    const roller = requireRiftFighter(actor).playedRank;
    const challenge = rift.challengeRank({ challenge: rank, scene: sceneSetup().rank, roller }, houseRules());
    const base = difficulty ?? rift.difficulty(challenge, roller, houseRules());
    return rift.difficultyAgainst(base, meets === "specialty" || meets === "weakness" ? meets : null, houseRules())
      .total;
  },
  chance: (roller, difficulty) => rift.flatChances({ ...flatOf(roller), difficulty }).success,
  tieBreak: () => houseRules().rift.loneTripleWins,
  winner: (active, reacting, tieBreak) =>
    rift.resolveOpposed(active, reacting, rulesWith("rift", { loneTripleWins: tieBreak })),
  opposedChances: (active, reacting, tieBreak) =>
    rift.opposedChances(sideOf(active), sideOf(reacting), rulesWith("rift", { loneTripleWins: tieBreak })),
};

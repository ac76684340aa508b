import { terms } from "../../apps/choices.ts";
import { riftChoicesView } from "../../apps/rift/roll-choices.ts";
import { post } from "../../chat/post.ts";
import { riftBeingOf, type RiftBeing } from "../../data/actor/being.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { flatRollOf } from "../../data/message/rift-roll.ts";
import { RiftTestCard } from "../../data/message/rift-test.ts";
import { houseRules, rulesWith } from "../../platform/house-rules.ts";
import { Refusal } from "../../platform/refusal.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { rift } from "../../rules/index.ts";
import { defaultChoice, prepareRoll, rollPrepared, type Circumstances, type RollChoice } from "../rift/roll.ts";
import { formulaOf, type Roller, type TestGame } from "./game.ts";

function requireBeing(actor: Actor.Implementation): RiftBeing {
  const being = riftBeingOf(actor);
  if (!being) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: actor.name });
  return being;
}

/** R17: in an opposed test a creature also counts the gap between the Ranks. */
function partsOf({ actor, choice, situation }: Roller): [RiftBeing, RollChoice, Circumstances] {
  const being = requireBeing(actor);
  const [first, second] = rift.checkOpenPair(formulaOf(choice));
  const { opposed, ...circumstances } = situation;
  const rival = riftBeingOf(opposed?.rival);
  const opponent = rival && { rank: rival.playedRank, isCreature: rival instanceof RiftCreatureData };
  const opponentRank =
    opposed && opponent ? rift.opposingRank({ rank: being.playedRank }, opponent, opposed.side) : undefined;
  return [being, { ...choice, first, second }, { ...circumstances, opponentRank }];
}

const flatOf = (roller: Roller): rift.FlatRoll => flatRollOf(prepareRoll(...partsOf(roller)));
const sideOf = (side: Roller | rift.Score): rift.FlatRoll | rift.Score => ("total" in side ? side : flatOf(side));

export const riftGame: TestGame = {
  id: "rift",
  openFormula: [rift.FREE, rift.FREE],
  plays: (actor) => riftBeingOf(actor) !== null,
  slots: () =>
    ["FL.Roll.first", "FL.Roll.second"].map((caption) => ({
      caption,
      options: terms("Attribute", [rift.FREE, ...rift.ATTRIBUTES]),
    })),
  check: rift.checkOpenPair,
  defaultChoice: (actor, formula) => defaultChoice(requireBeing(actor), rift.checkOpenPair(formula)),
  difficultyFor(actor, { rank, difficulty, meets }) {
    const roller = requireBeing(actor).playedRank;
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
  choicesView(roller, formula) {
    const [being, choice, circumstances] = partsOf(roller);
    return riftChoicesView(being, choice, prepareRoll(being, choice, circumstances), rift.checkOpenPair(formula));
  },
  async roll(roller, facts, options) {
    const rolled = await rollPrepared(prepareRoll(...partsOf(roller)));
    return post(RiftTestCard, { ...facts, roll: rolled.facts }, { ...options, rolls: [rolled.roll] });
  },
};

/** Each roll that had odds, with those odds and with enough of its sum to be judged again. */
import { isStanding, receiptOn } from "../../cards/applied.ts";
import { linkedTestOf } from "../../cards/clock-links.ts";
import { RequestState } from "../../cards/request-state.ts";
import type { TargetResult } from "../../cards/target-results.ts";
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import type { ActionCard } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import type { RescueCard } from "../../data/message/dying-cards.ts";
import { type LuaRoll, luaScoreOf, poolOfRoll } from "../../data/message/lua-roll.ts";
import { blowOf, LuaDefenceCard, LuaTechniqueCard, strikeOf } from "../../data/message/lua-technique.ts";
import { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { flatRollOf, type RiftRoll, scoreOf } from "../../data/message/rift-roll.ts";
import { RiftTestCard } from "../../data/message/rift-test.ts";
import { OpposedTestCard, type RollRequest, type TestCard } from "../../data/message/roll-request.ts";
import { rulesWith } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { type HouseRules, lua, rift } from "../../rules/index.ts";
import type { RecordedRoll, RollFact } from "../../rules/playtest/record.ts";
import type { Cast } from "./cast.ts";

/** A roll of either game, and the card that says who made it. */
type Rolled = Pick<Card, "actor"> & { roll: RiftRoll | LuaRoll };

type Verdict = Pick<RollFact, "chance" | "success">;

function recorded({ actor, roll }: Rolled): RecordedRoll {
  const addends: Record<string, number> = {};
  for (const { key, value } of roll.addends) addends[key] = (addends[key] ?? 0) + value;
  const { faces } = roll;
  if ("skill" in roll) return { tested: [roll.skill], faces, addends, total: luaScoreOf(roll).total };
  const { total, triple } = scoreOf(roll);
  const roller = riftFighterOf(findActor(actor.uuid));
  const role = roller instanceof RiftCreatureData ? roller.creature.role : undefined;
  return { tested: roll.pair, faces, addends, total, triple: triple || undefined, role };
}

function factOf(kind: RollFact["kind"], rolled: Rolled, { chance, success }: Verdict, cast: Cast): RollFact {
  const who = cast.idOf(rolled.actor);
  return { type: "roll", kind, who, roll: recorded(rolled), chance: Number(chance.toFixed(4)), success };
}

function againstNumber(kind: RollFact["kind"], rolled: Rolled, difficulty: number | null, cast: Cast): RollFact[] {
  if (difficulty === null) return [];
  const { roll } = rolled;
  const verdict =
    "skill" in roll
      ? {
          chance: lua.poolChance(poolOfRoll(roll), difficulty),
          success: lua.reaches(luaScoreOf(roll).total, difficulty),
        }
      : {
          chance: rift.flatChances({ ...flatRollOf(roll), difficulty }).success,
          success: rift.succeeds(scoreOf(roll), difficulty),
        };
  return [{ ...factOf(kind, rolled, verdict, cast), difficulty }];
}

function opposedVerdict({ roll: own }: Rolled, { roll: other }: Rolled, house: HouseRules): Verdict | null {
  if ("skill" in own && "skill" in other) {
    const success = lua.hits(luaScoreOf(own).total, luaScoreOf(other).total, house);
    return { chance: lua.hitChance(poolOfRoll(own), poolOfRoll(other), house), success };
  }
  if ("skill" in own || "skill" in other) return null;
  const success = rift.resolveOpposed(scoreOf(own), scoreOf(other), house) === "active";
  return { chance: rift.opposedChances(flatRollOf(own), flatRollOf(other), house).active, success };
}

function againstRoll(kind: RollFact["kind"], sides: [Rolled, Rolled], house: HouseRules, cast: Cast): RollFact[] {
  const [own, other] = sides;
  const verdict = opposedVerdict(own, other, house);
  return verdict
    ? [{ ...factOf(kind, own, verdict, cast), rival: cast.idOf(other.actor), against: recorded(other) }]
    : [];
}

export function testFacts(test: TestCard, cast: Cast): RollFact[] {
  if (linkedTestOf(test)?.voided) return [];
  const met = test instanceof RiftTestCard ? test.target.meets : "";
  const meets = met === "specialty" || met === "weakness" ? met : undefined;
  return againstNumber("test", test, test.difficulty, cast).map((fact) => ({ ...fact, meets }));
}

export function requestFacts(request: RollRequest, cast: Cast): RollFact[] {
  const state = new RequestState(request);
  if (request instanceof OpposedTestCard) {
    const [own, other] = request.asked.map((participant) => state.answerOf(participant)?.test);
    const { tieBreak } = request;
    const house =
      request.game === "lua"
        ? rulesWith("lua", { attackerWinsTies: tieBreak })
        : rulesWith("rift", { loneTripleWins: tieBreak });
    return own && other ? againstRoll("opposed", [own, other], house, cast) : [];
  }
  const standing = state.answers.filter(({ voided }) => !voided);
  return [
    ...state.helps.flatMap(({ card, participant }) => againstNumber("help", card, participant.difficulty, cast)),
    ...standing.flatMap(({ test, participant }) => againstNumber("test", test, participant.difficulty, cast)),
  ];
}

export function rescueRoll(card: RescueCard, cast: Cast): RollFact[] {
  const receipt = receiptOn(card.fallen.uuid, { message: card.parent, verb: "rescue" });
  const stands = card.status === "done" && (!receipt || isStanding(receipt));
  return stands ? againstNumber("rescue", card, card.difficulty, cast) : [];
}

/** The test that an action takes whoever is targeted. */
export function actionRoll(action: ActionCard, cast: Cast): RollFact[] {
  return action instanceof RiftHealingCard ? againstNumber("healing", action, action.difficulty, cast) : [];
}

/** L25: the two sides compare their Dano. Dice too many to work the odds out leave the clash unrecorded. */
function clashFacts(attack: LuaTechniqueCard, defence: LuaDefenceCard, cast: Cast): RollFact[] {
  const { rules } = attack;
  const sideOf = ({ use, guard }: LuaTechniqueCard | LuaDefenceCard): lua.Attack & lua.Guard => {
    return { strike: strikeOf(use, rules), pool: poolOfRoll(use.roll), damageDealt: use.damageDealt, ...guard };
  };
  const scoreOfSide = ({ use }: LuaTechniqueCard | LuaDefenceCard): RecordedRoll => {
    const blow = blowOf(use, rules);
    const buff = use.flat ? undefined : use.roll.addends.find(({ key }) => key === "weapon")?.value;
    const addends = { weapon: blow.weapon, ...(buff !== undefined && { buff }) };
    return { tested: [use.roll.skill], faces: use.roll.faces, addends, total: lua.clashScore(blow, rules) };
  };
  const odds = lua.clashOddsWithinLimit(sideOf(attack), sideOf(defence), rules);
  if (!odds) return [];
  const verdict = { chance: odds.hitChance, success: attack.clashWith(defence).winner === "attacker" };
  const fact = factOf("clash", { actor: attack.actor, roll: attack.use.roll }, verdict, cast);
  return [{ ...fact, roll: scoreOfSide(attack), rival: cast.idOf(defence.actor), against: scoreOfSide(defence) }];
}

/** An attack on one target. One that met no roll could not miss, so it says nothing of luck. */
export function attackRoll(action: ActionCard, { target, reaction, edited }: TargetResult, cast: Cast): RollFact[] {
  if (edited || reaction?.kind === "passive") return [];
  const { actor } = action;
  if (action instanceof RiftAttackCard && reaction instanceof RiftReactionCard) {
    const gap = target.gap ? [{ key: "rankGap", name: "", value: target.gap }] : [];
    const roll = { ...action.roll, addends: [...action.roll.addends, ...gap] };
    return againstRoll("attack", [{ actor, roll }, reaction], action.rules, cast);
  }
  if (!(action instanceof LuaTechniqueCard && reaction instanceof LuaDefenceCard)) return [];
  if (reaction.kind === "clash") return clashFacts(action, reaction, cast);
  return againstRoll("attack", [{ actor, roll: action.use.roll }, reaction], action.rules, cast);
}

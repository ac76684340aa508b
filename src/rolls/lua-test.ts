import { luaFighterOf } from "../data/actor/fighter.ts";
import { poolOfRoll } from "../data/message/lua-roll.ts";
import { houseRules, rulesWith } from "../platform/house-rules.ts";
import { Refusal } from "../platform/refusal.ts";
import { dice, lua, type rift, RuleError } from "../rules/index.ts";
import { isClean, type PreparedSkill, prepareSkill } from "./lua-roll.ts";
import type { Roller, TestGame } from "./test-game.ts";

/** L7: a skill may count for less against the one that it opposes. */
export function prepareLuaTest({ actor, choice, situation }: Roller): PreparedSkill {
  const fighter = luaFighterOf(actor);
  if (!fighter) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: actor.name });
  const against = situation.opposed?.rivalFormula[0];
  return prepareSkill(fighter, { skill: choice.first, against, modifier: choice.modifier });
}

function totalsOf(side: Roller | rift.Score): dice.Distribution {
  return "total" in side ? { min: side.total, chances: [1] } : lua.poolDistribution(poolOfRoll(prepareLuaTest(side)));
}

export const luaGame: TestGame = {
  id: "lua",
  // A test always names its skill. Sorte is the default, because no house rule can remove it and it favours nobody.
  openFormula: ["sorte"],
  plays: (actor) => luaFighterOf(actor) !== null,
  check(formula) {
    const [skill = ""] = formula;
    if (formula.length === 1 && (isClean(skill) || lua.findSkill(skill, houseRules()))) return;
    throw new RuleError("unknownSkill", { value: formula.join(" ") });
  },
  defaultChoice: (_actor, [first = ""]) => ({ first, second: "", traitId: "", edge: "normal", modifier: 0 }),
  difficultyFor: (_actor, { difficulty }) => difficulty,
  chance: (roller, difficulty) => lua.poolChance(poolOfRoll(prepareLuaTest(roller)), difficulty),
  tieBreak: () => houseRules().lua.attackerWinsTies,
  winner: (active, reacting, tieBreak) =>
    lua.hits(active.total, reacting.total, rulesWith("lua", { attackerWinsTies: tieBreak })) ? "active" : "reacting",
  opposedChances(active, reacting, tieBreak) {
    const [defences, house] = [totalsOf(reacting), rulesWith("lua", { attackerWinsTies: tieBreak })];
    const beats = (attack: number): number =>
      dice.expectation(defences, (defence) => Number(lua.hits(attack, defence, house)));
    // Rounded, so that a certain win does not come out a hair short of 1.
    const chance = Number(dice.expectation(totalsOf(active), beats).toFixed(12));
    return { active: chance, reacting: 1 - chance };
  },
};

import { skillChoicesView } from "../../apps/tests/skill-choices.ts";
import { post } from "../../chat/post.ts";
import { skillLabel } from "../../chat/views/sum.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import { poolOfRoll } from "../../data/message/lua-roll.ts";
import { LuaTestCard } from "../../data/message/lua-test.ts";
import { houseRules, rulesWith } from "../../platform/house-rules.ts";
import { byName } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { dice, lua, RuleError, type rift } from "../../rules/index.ts";
import { isClean, prepareSkill, rollSkill, type PreparedSkill } from "../lua/roll.ts";
import type { Roller, TestGame } from "./game.ts";

/** L7: a skill may count for less against the one that it opposes. */
function prepare({ actor, choice, situation }: Roller): PreparedSkill {
  const being = luaBeingOf(actor);
  if (!being) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: actor.name });
  const against = situation.opposed?.rivalFormula[0];
  return prepareSkill(being, { skill: choice.first, against, modifier: choice.modifier });
}

function totalsOf(side: Roller | rift.Score): dice.Distribution {
  return "total" in side ? { min: side.total, chances: [1] } : lua.poolDistribution(poolOfRoll(prepare(side)));
}

export const luaGame: TestGame = {
  id: "lua",
  // Nothing is left open in a skill, so this is the one that no house rule can remove and that favours nobody.
  openFormula: ["sorte"],
  plays: (actor) => luaBeingOf(actor) !== null,
  slots() {
    const ids = [...lua.skills(houseRules()).map(({ id }) => id), ...lua.CLEAN_ROLLS];
    const options = ids.map((id) => ({ id, label: skillLabel(id) }));
    return [
      {
        caption: "FL.ModifierTarget.skill",
        options: options.sort((a, b) => byName({ name: a.label }, { name: b.label })),
      },
    ];
  },
  check(formula) {
    const [skill = ""] = formula;
    if (formula.length === 1 && (isClean(skill) || lua.findSkill(skill, houseRules()))) return;
    throw new RuleError("unknownSkill", { value: formula.join(" ") });
  },
  defaultChoice: (_actor, [first = ""]) => ({ first, second: "", traitId: "", edge: "normal", modifier: 0 }),
  difficultyFor: (_actor, { difficulty }) => difficulty,
  chance: (roller, difficulty) => lua.poolChance(poolOfRoll(prepare(roller)), difficulty),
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
  choicesView: (roller) => skillChoicesView(prepare(roller), roller.choice),
  async roll(roller, { target: _target, ...facts }, options) {
    const rolled = await rollSkill(prepare(roller));
    return post(LuaTestCard, { ...facts, roll: rolled.facts }, { ...options, rolls: [rolled.roll] });
  },
};

import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { itemFacts } from "../../data/message/action.ts";
import { LuaDefenceCard, type LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { SkillPrompt } from "../../dialogs/lua-roll.ts";
import { Refusal } from "../../platform/refusal.ts";
import { attackOf, defenceOptions, defenceWithReaction, isHelpless, legalFor } from "../../rolls/lua-defences.ts";
import { prepareSkill, rollSkill, type SkillChoice } from "../../rolls/lua-roll.ts";
import { obstaclesTo, planOf, rollUse } from "../../rolls/lua-technique.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { lua } from "../../rules/index.ts";
import { type Defender, postReactions, requireWaiting, type RolledReaction, rollForOpponents } from "./reactions.ts";
import { clearObstacles, hooksAllow } from "./use-ability.ts";

type LuaDefender = Defender<LuaFighterData>;

function requireDefender(card: LuaTechniqueCard, uuid: string | undefined, defence: string): LuaDefender {
  const defender = requireWaiting(card, uuid, luaFighterOf);
  if (isOneOf(legalFor(card, defender.fighter), defence)) return defender;
  throw new Refusal("FL.ActionCard.Refusal.cannotReact", { name: defender.target.name });
}

/** A veiled attack's dice are posted with the last defence, when they can no longer influence anyone's choice. */
function heldRolls(card: LuaTechniqueCard): Roll.Any[] {
  try {
    return card.heldRolls.map((json) => Roll.fromJSON(json));
  } catch {
    // They are only for show, and the attacker's bad data must not stop a defence.
    return [];
  }
}

function send(card: LuaTechniqueCard, reactions: RolledReaction[]): Promise<void> {
  return postReactions(card, LuaDefenceCard, reactions, heldRolls(card));
}

async function rollDefence({ target, fighter }: LuaDefender, choice: SkillChoice): Promise<RolledReaction> {
  const facts = { defence: choice.skill, guard: fighter.guard };
  if (choice.skill === "passive") return { target, facts, rolls: [] };
  const { facts: roll, roll: rolled } = await rollSkill(prepareSkill(fighter, choice));
  return { target, facts: { ...facts, roll }, rolls: [rolled] };
}

/** L7, L22: defends with a skill, or passively. With `ask`, a dialog asks for a modifier first. */
export async function defend(card: LuaTechniqueCard, uuid?: string, defence = "", ask = false): Promise<void> {
  const defender = requireDefender(card, uuid, defence);
  const odds = (pool: lua.Pool): { chance: number; caption: string } => ({
    chance: 1 - lua.attackChance(attackOf(card), pool, card.rules),
    caption: "FL.Combat.toAvoid",
  });
  const start: SkillChoice = { skill: defence, against: card.use.roll.skill };
  const asks = ask && defence !== "passive";
  const choice = asks ? await new SkillPrompt(start, { roller: defender.fighter, odds }).ask() : start;
  if (choice) await send(card, [await rollDefence(defender, choice)]);
}

/** L16, L25: answers with a technique, which is paid for whatever comes of it: an attack in a clash, or a reaction. */
export async function answerWith(card: LuaTechniqueCard, uuid?: string, itemId = ""): Promise<void> {
  const defender = requireWaiting(card, uuid, luaFighterOf);
  const { target, fighter } = defender;
  const plan = planOf(fighter, fighter.parent.items.get(itemId));
  const { item, ability, strike } = plan;
  const fits = strike ? strike.canClash && card.use.canClash : ability.activation === "reaction";
  if (!fits) throw new Refusal("FL.Combat.Refusal.notUsable", { name: item.name });
  if (isHelpless(fighter)) throw new Refusal("FL.ActionCard.Refusal.cannotReact", { name: target.name });
  const use = { fighter, item, ability };
  if (!(await clearObstacles(use, obstaclesTo(fighter, plan))) || !hooksAllow(use, [card.actor])) return;
  const skill = strike ? "" : (defenceWithReaction(card, defenceOptions(card, fighter))?.defence ?? "passive");
  const defence = skill
    ? await rollDefence(defender, { skill, against: card.use.roll.skill })
    : { facts: { defence: "clash", guard: fighter.guard }, rolls: [] };
  const rolled = await rollUse(fighter, plan);
  const facts = { ...defence.facts, use: rolled.use, ...itemFacts(item) };
  await send(card, [{ target, facts, rolls: [...defence.rolls, ...rolled.rolls], use }]);
}

/** Each opponent takes its best defence, and never spends Energia unasked. */
export async function defendForOpponents(card: LuaTechniqueCard): Promise<void> {
  const best = (defender: LuaDefender): Promise<RolledReaction> => {
    const skill = defenceOptions(card, defender.fighter)[0]?.defence ?? "passive";
    return rollDefence(defender, { skill, against: card.use.roll.skill });
  };
  await send(card, await rollForOpponents(card, luaFighterOf, best));
}

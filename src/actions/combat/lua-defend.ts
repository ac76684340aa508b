import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { USUAL } from "../../data/actor/usual-reaction.ts";
import { itemFacts } from "../../data/message/action.ts";
import { LuaDefenceCard, type LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { SkillPrompt } from "../../dialogs/lua-roll.ts";
import type { RollOptions } from "../../platform/dice.ts";
import { Refusal } from "../../platform/refusal.ts";
import { cannotReact } from "../../rolls/availability.ts";
import { attackOf, defenceOptions, defenceWithReaction, legalFor, reactionPlans } from "../../rolls/lua-defences.ts";
import { prepareSkill, rollSkill, type SkillChoice } from "../../rolls/lua-roll.ts";
import { obstaclesTo, type Plan, planOf, rollUse } from "../../rolls/lua-technique.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { lua } from "../../rules/index.ts";
import {
  type Answers,
  type Defender,
  type NamedRoll,
  postReactions,
  requireWaiting,
  type RolledReaction,
} from "./reactions.ts";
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

async function rollDefence(
  { target, fighter }: LuaDefender,
  choice: SkillChoice,
  rolling?: RollOptions,
): Promise<RolledReaction> {
  const facts = { defence: choice.skill, guard: fighter.guard };
  if (choice.skill === "passive") return { target, facts, rolls: [] };
  const { facts: roll, roll: rolled } = await rollSkill(prepareSkill(fighter, choice), rolling);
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

/** L16, L25: a technique is paid for whatever comes of it. A reaction comes with a defence, and a clash with none. */
async function rollTechnique(
  card: LuaTechniqueCard,
  defender: LuaDefender,
  plan: Plan,
  rolling?: RollOptions,
): Promise<RolledReaction | null> {
  const { target, fighter } = defender;
  const { item, ability, strike } = plan;
  const use = { fighter, item, ability };
  if (!hooksAllow(use, [card.actor])) return null;
  const skill = strike ? "" : (defenceWithReaction(card, defenceOptions(card, fighter))?.defence ?? "passive");
  const defence = skill
    ? await rollDefence(defender, { skill, against: card.use.roll.skill }, rolling)
    : { facts: { defence: "clash", guard: fighter.guard }, rolls: [] };
  const rolled = await rollUse(fighter, plan, 0, rolling);
  const facts = { ...defence.facts, use: rolled.use, ...itemFacts(item) };
  return { target, facts, rolls: [...defence.rolls, ...rolled.rolls], use };
}

/** Answers with a technique: an attack in a clash, or a reaction. */
export async function answerWith(card: LuaTechniqueCard, uuid?: string, itemId = ""): Promise<void> {
  const defender = requireWaiting(card, uuid, luaFighterOf);
  const { target, fighter } = defender;
  const plan = planOf(fighter, fighter.parent.items.get(itemId));
  const { item, ability, strike } = plan;
  const fits = strike ? strike.canClash && card.use.canClash : ability.activation === "reaction";
  if (!fits) throw new Refusal("FL.Combat.Refusal.notUsable", { name: item.name });
  if (cannotReact(fighter)) throw new Refusal("FL.ActionCard.Refusal.cannotReact", { name: target.name });
  if (!(await clearObstacles({ fighter, item, ability }, obstaclesTo(fighter, plan)))) return;
  const rolled = await rollTechnique(card, defender, plan);
  if (rolled) await send(card, [rolled]);
}

/** The best defence is a skill, so it never spends Energia. */
function namedRoll(card: LuaTechniqueCard): NamedRoll<LuaFighterData> {
  return async (defender, name, rolling) => {
    const { fighter } = defender;
    const plan = reactionPlans(fighter).find(({ item }) => item.id === name);
    if (plan) return rollTechnique(card, defender, plan, rolling);
    const isBest = name === USUAL.best || cannotReact(fighter);
    const skill = isBest ? (defenceOptions(card, fighter)[0]?.defence ?? "passive") : name;
    if (skill === "clash" || !isOneOf(legalFor(card, fighter), skill)) return null;
    return rollDefence(defender, { skill, against: card.use.roll.skill }, rolling);
  };
}

export function luaAnswers(action: LuaTechniqueCard): Answers<LuaFighterData> {
  return { action, asKind: luaFighterOf, roll: namedRoll(action), send: (reactions) => send(action, reactions) };
}

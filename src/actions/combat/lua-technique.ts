import type { LuaFighterData } from "../../data/actor/fighter.ts";
import type { Target } from "../../data/message/action.ts";
import { LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { SkillPrompt } from "../../dialogs/lua-roll.ts";
import { pickActors } from "../../dialogs/pick-actors.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { luaOddsToHit } from "../../rolls/lua-defences.ts";
import type { SkillChoice } from "../../rolls/lua-roll.ts";
import { obstaclesTo, planOf, rollUse } from "../../rolls/lua-technique.ts";
import { candidatesFor, targetsFrom } from "../../rolls/targets.ts";
import type { lua } from "../../rules/index.ts";
import { aimAbility, clearObstacles, hooksAllow, postAction, requireAction, type UseOptions } from "./use-ability.ts";

/**
 * L22: asks for targets before rolling, because they must choose a defence without seeing the dice. Null if the user
 * cancels.
 */
async function askForTargets(fighter: LuaFighterData): Promise<Target[] | null> {
  const others = candidatesFor(fighter).filter((candidate) => candidate.fighter !== fighter);
  const chosen = others.length ? await pickActors(others, { purpose: "aim", source: fighter }) : [];
  return chosen && targetsFrom(fighter, chosen);
}

/**
 * L16, L22, L30: uses a technique, or a weapon with its own damage, on the current targets. Its card pays the cost.
 * `ask` offers a modifier first, and `skipDialog` does not ask for missing targets. Resolves to null if the user backs out.
 */
export async function useTechnique(
  fighter: LuaFighterData,
  item: Item.Implementation,
  { ask = false, ...options }: UseOptions & { ask?: boolean } = {},
): Promise<LuaTechniqueCard | null> {
  requireOwner(fighter.parent);
  const plan = planOf(fighter, item);
  const { strike, technique, ability } = plan;
  const use = { fighter, item, ability };
  requireAction(use);
  if (!(await clearObstacles(use, obstaclesTo(fighter, plan)))) return null;
  const aimed = await aimAbility(use, options);
  if (!aimed) return null;
  const { blindDefence, attackerWinsTies, clash, abilities: abilityRules } = houseRules().lua;
  const isBlind = blindDefence && strike !== null;
  const targets =
    isBlind && !aimed.targets.length && !options.skipDialog ? await askForTargets(fighter) : aimed.targets;
  if (!targets) return null;
  const start: SkillChoice = { skill: strike?.skill ?? "" };
  const odds = (pool: lua.Pool): { chance: number; caption: string } | null =>
    strike && luaOddsToHit(strike, pool, targets);
  const choice =
    strike && ask ? await new SkillPrompt(start, { roller: fighter, purpose: item.name, odds }).ask() : start;
  if (!choice || !hooksAllow(use, targets)) return null;
  const rolled = await rollUse(fighter, plan, choice.modifier);
  const veiled = isBlind && targets.length > 0;
  const { tier, density, description } = technique;
  const facts = {
    ...{ use: rolled.use, guard: fighter.guard, tier, density, description },
    ...{ attackerWinsTies, clash: { ...clash }, abilityRules: { ...abilityRules }, veiled },
    heldRolls: veiled ? rolled.rolls.map((roll) => JSON.stringify(roll)) : [],
  };
  return postAction(LuaTechniqueCard, use, { ...aimed, targets }, { facts, rolls: veiled ? [] : rolled.rolls });
}

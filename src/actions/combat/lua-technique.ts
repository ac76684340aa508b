import { post } from "../../cards/post.ts";
import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { itemFacts, type Target } from "../../data/message/action.ts";
import { refTo } from "../../data/message/card.ts";
import { LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { SkillPrompt } from "../../dialogs/lua-roll.ts";
import { pickActors } from "../../dialogs/pick-actors.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireOwner } from "../../platform/refusal.ts";
import type { SkillChoice } from "../../rolls/lua-roll.ts";
import { planOf, rollUse } from "../../rolls/lua-technique.ts";
import { candidatesFor, currentTargets, targetsFrom } from "../../rolls/targets.ts";
import { clearObstacles } from "./lua-obstacles.ts";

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
  { ask = false, skipDialog = false }: { ask?: boolean; skipDialog?: boolean } = {},
): Promise<LuaTechniqueCard | null> {
  requireOwner(fighter.parent);
  const plan = planOf(fighter, item);
  const { strike, technique } = plan;
  if (!(await clearObstacles(fighter, plan))) return null;
  const mayBeOwn = technique.kind === "heal" || (!strike && technique.condition !== null);
  const { blindDefence, attackerWinsTies, clash } = houseRules().lua;
  const isBlind = blindDefence && strike !== null;
  const targeted = currentTargets(fighter, { hostile: !mayBeOwn });
  const targets = isBlind && !targeted.length && !skipDialog ? await askForTargets(fighter) : targeted;
  if (!targets) return null;
  const start: SkillChoice = { skill: strike?.skill ?? "" };
  const choice = strike && ask ? await new SkillPrompt(start, { roller: fighter, purpose: item.name }).ask() : start;
  if (!choice) return null;
  const { use, rolls } = await rollUse(fighter, plan, choice.modifier);
  const veiled = isBlind && targets.length > 0;
  const { tier, density, description } = technique;
  const facts = {
    ...itemFacts(item),
    ...{ actor: refTo(fighter.parent), targets, use, guard: fighter.guard, tier, density, description },
    ...{ attackerWinsTies, clash: { ...clash }, veiled },
    heldRolls: veiled ? rolls.map((roll) => JSON.stringify(roll)) : [],
  };
  return post(LuaTechniqueCard, facts, { rolls: veiled ? [] : rolls });
}

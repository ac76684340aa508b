import { pickActors } from "../../apps/combat/pick-actors.ts";
import { SkillPrompt } from "../../apps/tests/skill-prompt.ts";
import { post } from "../../chat/post.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { refTo } from "../../data/message/card.ts";
import { itemFacts, type Target } from "../../data/message/exchange.ts";
import { LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { candidatesFor, currentTargets, targetsFrom } from "../exchange/targets.ts";
import type { SkillChoice } from "./roll.ts";
import { clearObstacles, planOf, rollUse } from "./uses.ts";

/** L22: a defender can choose blind only if named before the dice fall. Null if the user backs out. */
async function askForTargets(being: LuaBeing): Promise<Target[] | null> {
  const others = candidatesFor(being).filter((candidate) => candidate.being !== being);
  const chosen = others.length ? await pickActors(others, { purpose: "aim", source: being }) : [];
  return chosen && targetsFrom(being, chosen);
}

/**
 * L16, L22, L30: uses a technique, or a weapon with its own damage, on the current targets. Its card pays the cost.
 * `ask` offers a modifier first, and `skipDialog` does not ask for missing targets. Resolves to null if the user backs out.
 */
export async function useTechnique(
  being: LuaBeing,
  item: Item.Implementation,
  { ask = false, skipDialog = false }: { ask?: boolean; skipDialog?: boolean } = {},
): Promise<LuaTechniqueCard | null> {
  requireOwner(being.parent);
  const plan = planOf(being, item);
  const { strike, technique } = plan;
  if (!(await clearObstacles(being, plan))) return null;
  const mayBeOwn = technique.kind === "heal" || (!strike && technique.condition !== null);
  const { blindDefence, attackerWinsTies, clash } = houseRules().lua;
  const isBlind = blindDefence && strike !== null;
  const targeted = currentTargets(being, { hostile: !mayBeOwn });
  const targets = isBlind && !targeted.length && !skipDialog ? await askForTargets(being) : targeted;
  if (!targets) return null;
  const start: SkillChoice = { skill: strike?.skill ?? "" };
  const choice = strike && ask ? await new SkillPrompt(start, { roller: being, purpose: item.name }).ask() : start;
  if (!choice) return null;
  const { use, rolls } = await rollUse(being, plan, choice.modifier);
  const veiled = isBlind && targets.length > 0;
  const { tier, density, description } = technique;
  const facts = {
    ...itemFacts(item),
    ...{ actor: refTo(being.parent), targets, use, guard: being.guard, tier, density, description },
    ...{ attackerWinsTies, clash: { ...clash }, veiled },
    heldRolls: veiled ? rolls.map((roll) => JSON.stringify(roll)) : [],
  };
  return post(LuaTechniqueCard, facts, { rolls: veiled ? [] : rolls });
}

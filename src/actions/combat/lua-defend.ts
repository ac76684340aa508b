import { targetResultsOf, waitingOpponents } from "../../cards/target-results.ts";
import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { itemFacts } from "../../data/message/action.ts";
import { LuaDefenceCard, type LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { SkillPrompt } from "../../dialogs/lua-roll.ts";
import { Refusal } from "../../platform/refusal.ts";
import { attackOf, defenceOptions, legalFor } from "../../rolls/lua-defences.ts";
import { prepareSkill, rollSkill, type SkillChoice } from "../../rolls/lua-roll.ts";
import { planOf, rollUse } from "../../rolls/lua-technique.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { lua } from "../../rules/index.ts";
import { clearObstacles } from "./lua-obstacles.ts";
import { postReaction, requireWaiting } from "./reactions.ts";

function defender(card: LuaTechniqueCard, uuid: string | undefined, defence: string): LuaFighterData {
  const { fighter, target } = requireWaiting(card, uuid, luaFighterOf);
  if (isOneOf(legalFor(card, fighter), defence)) return fighter;
  throw new Refusal("FL.Exchange.Refusal.fallen", { name: target.name });
}

/** A veiled attack's dice are posted with the last defence, when they can no longer influence anyone's choice. */
function heldRolls(card: LuaTechniqueCard, { parent: { uuid } }: LuaFighterData): Roll.Any[] {
  const [last, ...others] = targetResultsOf(card).filter(
    ({ waiting, target }) => waiting && card.targets.includes(target),
  );
  if (others.length || last?.target.uuid !== uuid) return [];
  try {
    return card.heldRolls.map((json) => Roll.fromJSON(json));
  } catch {
    // They are only for show, and the attacker's bad data must not stop a defence.
    return [];
  }
}

function send(card: LuaTechniqueCard, fighter: LuaFighterData, facts: object, rolls: Roll[]): Promise<void> {
  const all = { status: "", guard: fighter.guard, ...facts };
  return postReaction(card, fighter, LuaDefenceCard, all, [...heldRolls(card, fighter), ...rolls]);
}

/** L7, L22: defends with a skill, or passively. With `ask`, a dialog asks for a modifier first. */
export async function defend(card: LuaTechniqueCard, uuid?: string, defence = "", ask = false): Promise<void> {
  const roller = defender(card, uuid, defence);
  if (defence === "passive") return send(card, roller, { defence }, []);
  const odds = (pool: lua.Pool): { chance: number; caption: string } => ({
    chance: 1 - lua.attackChance(attackOf(card), pool, card.rules),
    caption: "FL.Combat.toAvoid",
  });
  const start: SkillChoice = { skill: defence, against: card.use.roll.skill };
  const choice = ask ? await new SkillPrompt(start, { roller, odds }).ask() : start;
  if (!choice) return;
  const { facts, roll } = await rollSkill(prepareSkill(roller, choice));
  await send(card, roller, { defence, roll: facts }, [roll]);
}

/** L25: answers with an attack technique, which is paid for win or lose. */
export async function clash(card: LuaTechniqueCard, uuid?: string, itemId = ""): Promise<void> {
  const fighter = defender(card, uuid, "clash");
  const item = fighter.parent.items.get(itemId);
  const plan = planOf(fighter, item);
  if (!plan.strike?.canClash) throw new Refusal("FL.Combat.Refusal.notUsable", { name: plan.technique.name });
  if (!(await clearObstacles(fighter, plan))) return;
  const { use, rolls } = await rollUse(fighter, plan);
  await send(card, fighter, { status: "pending", defence: "clash", use, ...itemFacts(item) }, rolls);
}

/** Each opponent takes its best defence, and never spends Energia unasked. */
export async function defendForOpponents(card: LuaTechniqueCard): Promise<void> {
  for (const { target } of waitingOpponents(card)) {
    const [best] = defenceOptions(card, requireWaiting(card, target.uuid, luaFighterOf).fighter);
    await defend(card, target.uuid, best?.defence);
  }
}

import { SkillPrompt } from "../../apps/tests/skill-prompt.ts";
import { luaBeingOf, type LuaBeing } from "../../data/actor/being.ts";
import { boutsOf } from "../../chat/exchange/bouts.ts";
import { itemFacts } from "../../data/message/exchange.ts";
import { LuaDefenceCard, type LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { lua } from "../../rules/index.ts";
import { answerer, sendAnswer, waitingOpponents } from "../exchange/answers.ts";
import { attackOf, defenceOptions, legalFor } from "./defence-options.ts";
import { prepareSkill, rollSkill, type SkillChoice } from "./roll.ts";
import { clearObstacles, planOf, rollUse } from "./uses.ts";

function defender(card: LuaTechniqueCard, uuid: string | undefined, defence: string): LuaBeing {
  const { being, target } = answerer(card, uuid, luaBeingOf);
  if (isOneOf(legalFor(card, being), defence)) return being;
  throw new Refusal("FL.Exchange.Refusal.fallen", { name: target.name });
}

/** The dice that a veiled attack held back, once nobody is left to choose. */
function heldRolls(card: LuaTechniqueCard, { parent: { uuid } }: LuaBeing): Roll.Any[] {
  const [last, ...others] = boutsOf(card).filter(({ waiting, target }) => waiting && card.targets.includes(target));
  if (others.length || last?.target.uuid !== uuid) return [];
  try {
    return card.heldRolls.map((json) => Roll.fromJSON(json));
  } catch {
    // They are only for show, and the attacker's bad data must not stop a defence.
    return [];
  }
}

function send(card: LuaTechniqueCard, being: LuaBeing, facts: object, rolls: Roll[]): Promise<void> {
  const all = { status: "", guard: being.guard, ...facts };
  return sendAnswer(card, being, LuaDefenceCard, all, [...heldRolls(card, being), ...rolls]);
}

/** L7, L22: opposes a skill to the attack, or nothing at all. `ask` offers a modifier first. */
export async function defend(card: LuaTechniqueCard, uuid?: string, defence = "", ask = false): Promise<void> {
  const roller = defender(card, uuid, defence);
  if (defence === "passive") return send(card, roller, { defence }, []);
  const odds = (pool: lua.Pool): { chance: number; caption: string } => ({
    chance: 1 - lua.defenceOdds(attackOf(card), pool, roller.guard, card.rules).hitChance,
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
  const being = defender(card, uuid, "clash");
  const item = being.parent.items.get(itemId);
  const plan = planOf(being, item);
  if (!plan.strike?.canClash) throw new Refusal("FL.Combat.Refusal.notUsable", { name: plan.technique.name });
  if (!(await clearObstacles(being, plan))) return;
  const { use, rolls } = await rollUse(being, plan);
  await send(card, being, { status: "pending", defence: "clash", use, ...itemFacts(item) }, rolls);
}

/** Each opponent takes its best defence, and never spends Energia unasked. */
export async function defendForOpponents(card: LuaTechniqueCard): Promise<void> {
  for (const { target } of waitingOpponents(card)) {
    const [best] = defenceOptions(card, answerer(card, target.uuid, luaBeingOf).being);
    await defend(card, target.uuid, best?.defence);
  }
}

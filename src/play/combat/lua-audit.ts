import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { totalOf, typedModifier } from "../../data/message/addends.ts";
import type { LuaRoll } from "../../data/message/lua-roll.ts";
import type { LuaDefenceCard, LuaTechniqueCard, TechniqueUse } from "../../data/message/lua-technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { legalFor } from "../../rolls/lua-defences.ts";
import { unmetRequirements } from "../../rolls/lua-requirements.ts";
import { prepareSkill } from "../../rolls/lua-roll.ts";
import { planOf, unrolled } from "../../rolls/lua-technique.ts";

/** A sheet has no faces, and the inline rolls in a condition's text are rolled as its card is posted. */
const UNCHECKED = ["faces", "text"];

/** Whether `stored` holds every value of `expected`. */
function holds(stored: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || !expected) return stored === expected;
  if (Array.isArray(expected) && Array.isArray(stored) && stored.length !== expected.length) return false;
  return Object.entries(expected).every(
    ([key, value]) => UNCHECKED.includes(key) || holds(Reflect.get(Object(stored), key), value),
  );
}

function rollMatches(fighter: LuaFighterData, roll: LuaRoll, skill: string, against?: string): boolean {
  const { attribute, addends } = prepareSkill(fighter, { skill, against, modifier: typedModifier(roll.addends) });
  return roll.skill === skill && roll.attribute === attribute && totalOf(roll.addends) === totalOf(addends);
}

/** Energia is not checked here, because the payment's receipt proves it. */
function useMatches(fighter: LuaFighterData, { use, itemId }: { use: TechniqueUse; itemId: string }): boolean {
  const plan = planOf(fighter, fighter.parent.items.get(itemId));
  const { strike, technique } = plan;
  return (
    holds(use, unrolled(plan)) &&
    (!strike || rollMatches(fighter, use.roll, strike.skill)) &&
    unmetRequirements(fighter, technique).every(({ code }) => code === "energia")
  );
}

export function techniqueMatches(card: LuaTechniqueCard): boolean {
  const fighter = luaFighterOf(findActor(card.actor.uuid));
  const { attackerWinsTies, clash } = houseRules().lua;
  if (!fighter || !useMatches(fighter, card)) return false;
  // Only an attack's defences are compared, because a buff on its own user changes them before it reaches the next
  // target.
  return card.use.kind !== "attack" || holds(card, { attackerWinsTies, clash, guard: fighter.guard });
}

export function defenceMatches(card: LuaDefenceCard, attack: LuaTechniqueCard): boolean {
  const fighter = luaFighterOf(findActor(card.actor.uuid));
  const { defence } = card;
  if (!fighter || !holds(card.guard, fighter.guard) || !legalFor(attack, fighter).some((legal) => legal === defence))
    return false;
  if (defence === "clash") return card.use.canClash && useMatches(fighter, card);
  return defence === "passive" || rollMatches(fighter, card.roll, defence, attack.use.roll.skill);
}

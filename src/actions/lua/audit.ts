import { luaBeingOf, type LuaBeing } from "../../data/actor/being.ts";
import { totalOf, typedModifier } from "../../data/message/addends.ts";
import type { LuaRoll } from "../../data/message/lua-roll.ts";
import type { LuaDefenceCard, LuaTechniqueCard, Use } from "../../data/message/lua-technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { lacksOf } from "../../chat/views/lacks.ts";
import { legalFor } from "./defence-options.ts";
import { prepareSkill } from "./roll.ts";
import { planOf, unrolled } from "./uses.ts";

/** Whether `stored` holds every value of `expected`. Lists of faces are not compared, since a sheet has none. */
function holds(stored: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || !expected) return stored === expected;
  if (Array.isArray(expected) && Array.isArray(stored) && stored.length !== expected.length) return false;
  return Object.entries(expected).every(
    ([key, value]) => key === "faces" || holds(Reflect.get(Object(stored), key), value),
  );
}

function rollMatches(being: LuaBeing, roll: LuaRoll, skill: string, against?: string): boolean {
  const { attribute, addends } = prepareSkill(being, { skill, against, modifier: typedModifier(roll.addends) });
  return roll.skill === skill && roll.attribute === attribute && totalOf(roll.addends) === totalOf(addends);
}

/** Energia is left to the receipt of its payment. */
function useMatches(being: LuaBeing, { use, itemId }: { use: Use; itemId: string }): boolean {
  const plan = planOf(being, being.parent.items.get(itemId));
  const { strike, technique } = plan;
  return (
    holds(use, unrolled(plan)) &&
    (!strike || rollMatches(being, use.roll, strike.skill)) &&
    lacksOf(being, technique).every(({ code }) => code === "energia")
  );
}

export function techniqueMatches(card: LuaTechniqueCard): boolean {
  const being = luaBeingOf(findActor(card.actor.uuid));
  const { attackerWinsTies, clash } = houseRules().lua;
  if (!being || !useMatches(being, card)) return false;
  // A blessing on its own user changes their guard before it reaches the next target.
  return card.use.kind !== "attack" || holds(card, { attackerWinsTies, clash, guard: being.guard });
}

export function defenceMatches(card: LuaDefenceCard, attack: LuaTechniqueCard): boolean {
  const being = luaBeingOf(findActor(card.actor.uuid));
  const { defence } = card;
  if (!being || !holds(card.guard, being.guard) || !legalFor(attack, being).some((legal) => legal === defence))
    return false;
  if (defence === "clash") return card.use.canClash && useMatches(being, card);
  return defence === "passive" || rollMatches(being, card.roll, defence, attack.use.roll.skill);
}

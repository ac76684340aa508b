import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { totalOf, typedModifier } from "../../data/message/addends.ts";
import type { LuaRoll } from "../../data/message/lua-roll.ts";
import type { LuaDefenceCard, LuaTechniqueCard, TechniqueUse } from "../../data/message/lua-technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { legalFor } from "../../rolls/lua-defences.ts";
import { unmetRequirements } from "../../rolls/lua-requirements.ts";
import { prepareSkill } from "../../rolls/lua-roll.ts";
import { planOf, unrolled } from "../../rolls/lua-technique.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { holds, holdsUse } from "./holds.ts";

function rollMatches(fighter: LuaFighterData, roll: LuaRoll, skill: string, against?: string): boolean {
  const { attribute, addends } = prepareSkill(fighter, { skill, against, modifier: typedModifier(roll.addends) });
  return roll.skill === skill && roll.attribute === attribute && totalOf(roll.addends) === totalOf(addends);
}

/** Energia is not checked here, because the payment's receipt proves it. */
function useMatches(fighter: LuaFighterData, { use, itemId }: { use: TechniqueUse; itemId: string }): boolean {
  const plan = planOf(fighter, fighter.parent.items.get(itemId));
  const { strike, technique } = plan;
  return (
    holdsUse(use, unrolled(plan)) &&
    (!strike || rollMatches(fighter, use.roll, strike.skill)) &&
    unmetRequirements(fighter, technique).every(({ code }) => code === "energia")
  );
}

export function techniqueMatches(card: LuaTechniqueCard, fighter: LuaFighterData): boolean {
  const { attackerWinsTies, clash, abilities } = houseRules().lua;
  if (!useMatches(fighter, card) || !holds(card.rules.lua.abilities, abilities)) return false;
  // Only an attack's defences are compared, because a buff on its own user changes them before it reaches the next
  // target.
  return card.use.kind !== "attack" || holds(card, { attackerWinsTies, clash, guard: fighter.guard });
}

export function defenceMatches(card: LuaDefenceCard, attack: LuaTechniqueCard, fighter: LuaFighterData): boolean {
  const { defence } = card;
  if (!holds(card.guard, fighter.guard) || !isOneOf(legalFor(attack, fighter), defence)) return false;
  if (defence === "clash") return card.use.canClash && useMatches(fighter, card);
  const mayRoll = !card.isReactionTechnique || attack.rules.lua.abilities.reactionAlsoDefends;
  if (card.isReactionTechnique && !useMatches(fighter, card)) return false;
  return defence === "passive" || (mayRoll && rollMatches(fighter, card.roll, defence, attack.use.roll.skill));
}

/** Checks a player's card against their sheet, because a player can write any numbers into a message. */
import type { ActionCard, CombatCard, Target } from "../../data/message/action.ts";
import { LuaDefenceCard, LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { Refusal } from "../../platform/refusal.ts";
import { RuleError } from "../../rules/index.ts";
import { defenceMatches, techniqueMatches } from "./lua-audit.ts";
import { attackMatches, healingMatches, reactionMatches } from "./rift-audit.ts";

function compare(card: CombatCard, action: ActionCard, target: Target): boolean {
  if (card instanceof RiftAttackCard) return attackMatches(card, target);
  if (card instanceof RiftHealingCard) return healingMatches(card);
  if (card instanceof LuaTechniqueCard) return techniqueMatches(card);
  if (card instanceof LuaDefenceCard) return action instanceof LuaTechniqueCard && defenceMatches(card, action);
  return card instanceof RiftReactionCard && action instanceof RiftAttackCard && reactionMatches(card, action);
}

/** This is also false for an honest card whose sheet has changed since. A GM can still apply such a card. */
export function matchesSheet(card: CombatCard, action: ActionCard, target: Target): boolean {
  try {
    return Boolean(card.parent.author?.isGM) || compare(card, action, target);
  } catch (error) {
    if (error instanceof Refusal || error instanceof RuleError) return false;
    throw error;
  }
}

/** Anyone can write any message. These tell whether a player's card holds the numbers that their sheet gives. */
import type { Move, Opening, Target } from "../../data/message/exchange.ts";
import { LuaDefenceCard, LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { Refusal } from "../../platform/refusal.ts";
import { RuleError } from "../../rules/index.ts";
import { defenceMatches, techniqueMatches } from "../lua/audit.ts";
import { attackMatches, healingMatches, reactionMatches } from "../rift/audit.ts";

function compare(move: Move, first: Opening, target: Target): boolean {
  if (move instanceof RiftAttackCard) return attackMatches(move, target);
  if (move instanceof RiftHealingCard) return healingMatches(move);
  if (move instanceof LuaTechniqueCard) return techniqueMatches(move);
  if (move instanceof LuaDefenceCard) return first instanceof LuaTechniqueCard && defenceMatches(move, first);
  return move instanceof RiftReactionCard && first instanceof RiftAttackCard && reactionMatches(move, first);
}

/** It is also false for an honest card whose sheet has changed since, which a GM can still apply. */
export function matchesSheet(move: Move, first: Opening, target: Target): boolean {
  try {
    return Boolean(move.parent.author?.isGM) || compare(move, first, target);
  } catch (error) {
    if (error instanceof Refusal || error instanceof RuleError) return false;
    throw error;
  }
}

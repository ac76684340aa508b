/** Checks a player's card against their sheet, because a player can write any numbers into a message. */
import { isStanding } from "../../cards/applied.ts";
import { ownReceipt, ownResultsOf } from "../../cards/own-results.ts";
import { luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import { conditionRecord } from "../../data/condition-record.ts";
import { ConsumableData } from "../../data/item/consumable.ts";
import type { ActionCard, CombatCard, Target } from "../../data/message/action.ts";
import { ConsumableCard } from "../../data/message/consumable.ts";
import { LuaDefenceCard, LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RiftAbilityCard, RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { unrolledAbility } from "../../rolls/amounts.ts";
import { RuleError } from "../../rules/index.ts";
import { holdsUse } from "./holds.ts";
import { defenceMatches, techniqueMatches } from "./lua-audit.ts";
import { abilityMatches, attackMatches, healingMatches, reactionMatches } from "./rift-audit.ts";

type Actor = Actor.Implementation;

function consumableMatches(card: ConsumableCard, actor: Actor | null): boolean {
  const system: object | undefined = actor?.items.get(card.itemId)?.system;
  const game = luaFighterOf(actor) ? "lua" : "rift";
  if (!(system instanceof ConsumableData) || card.game !== game || !card.ability.name) return false;
  return holdsUse(card, unrolledAbility(system.ability));
}

function compare(card: CombatCard, action: ActionCard, target: Target, actor: Actor | null): boolean {
  if (card instanceof ConsumableCard) return consumableMatches(card, actor);
  const [inRift, inLua] = [riftFighterOf(actor), luaFighterOf(actor)];
  if (inLua && card instanceof LuaTechniqueCard) return techniqueMatches(card, inLua);
  if (inLua)
    return card instanceof LuaDefenceCard && action instanceof LuaTechniqueCard && defenceMatches(card, action, inLua);
  if (!inRift) return false;
  if (card instanceof RiftAttackCard) return attackMatches(card, target, inRift);
  if (card instanceof RiftHealingCard) return healingMatches(card, inRift);
  if (card instanceof RiftAbilityCard) return abilityMatches(card, inRift);
  return card instanceof RiftReactionCard && action instanceof RiftAttackCard && reactionMatches(card, action, inRift);
}

/** An unsaved copy of a card's actor, without what the card itself has done to its conditions. Null if that is nothing. */
function sheetBefore(card: CombatCard, actor: Actor): Actor | null {
  const receipts = ownResultsOf(card).map((result) => ownReceipt(card, result));
  const records = receipts.filter(isStanding).map(conditionRecord);
  const given = records.flatMap((record) => record.given);
  const ended = records.flatMap((record) => record.ended.map((data) => ({ ...data, type: "condition" as const })));
  if (given.length + ended.length === 0) return null;
  const data = actor.toObject();
  const items = [...data.items.filter(({ _id }) => !given.includes(_id ?? "")), ...ended];
  return new Actor.implementation({ ...data, items });
}

/** This is also false for an honest card whose sheet has changed since. A GM can still apply such a card. */
export function matchesSheet(card: CombatCard, action: ActionCard, target: Target): boolean {
  if (card.parent.author?.isGM) return true;
  const actor = findActor(card.actor.uuid);
  const matches = (sheet: Actor | null): boolean => {
    try {
      return compare(card, action, target, sheet);
    } catch (error) {
      if (error instanceof Refusal || error instanceof RuleError) return false;
      throw error;
    }
  };
  return actor !== null && (matches(actor) || matches(sheetBefore(card, actor)));
}

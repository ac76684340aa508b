/** R24: a Condição Ativa lasts while its payer stands and pays. */
import { automaticAudience, post, type PostOptions } from "../../cards/post.ts";
import { fighterOf, luaFighterOf } from "../../data/actor/fighter.ts";
import { combatantsOf, conditionsOf, fightersInPlay } from "../../data/actor/in-play.ts";
import { isConcealed } from "../../data/actor/secrets.ts";
import type { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { derivedId } from "../../platform/ids.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { findActor } from "../../platform/lookup.ts";
import { durations } from "../../rules/index.ts";

export interface Upkeep {
  bearer: Actor.Implementation;
  condition: ConditionData;
}

function upkeepOn(bearer: Actor.Implementation): Upkeep[] {
  return conditionsOf(bearer).flatMap((condition) =>
    condition.duration.type === "active" ? { bearer, condition } : [],
  );
}

const actorsWithUpkeep = actorsWhere((actor) => upkeepOn(actor).length > 0);

function allUpkeep(): Upkeep[] {
  return fightersInPlay(actorsWithUpkeep()).flatMap(upkeepOn);
}

/** While a condition names no payer, its bearer pays. */
function payerOf({ bearer, condition }: Upkeep): string {
  return condition.payer || bearer.uuid;
}

/** What an actor pays for. */
export function upkeepOf({ uuid }: Actor.Implementation): Upkeep[] {
  return allUpkeep().filter((upkeep) => payerOf(upkeep) === uuid);
}

export async function postUpkeepOrder(
  verb: "stop" | "fall",
  payer: Actor.Implementation | null,
  { bearer, condition }: Upkeep,
  options: PostOptions = {},
): Promise<void> {
  const facts = { verb, bearer: refTo(bearer), itemId: condition.parent.id ?? "", condition: condition.spec };
  const audience = automaticAudience(game.user.isGM && isConcealed(bearer));
  await post(ConditionOrderCard, { ...facts, ...(payer && { actor: refTo(payer) }) }, { audience, ...options });
}

export function hasFallen(payer: Actor.Implementation | null): boolean {
  if (!payer || fighterOf(payer)?.vidaPool.value === 0 || luaFighterOf(payer)?.dead) return true;
  return payer.statuses.has(CONFIG.specialStatusEffects.DEFEATED) || combatantsOf(payer).some((one) => one.defeated);
}

/** Ends every Condição Ativa whose payer is defeated or gone, by posting a card whose step removes it. */
export async function endUnpaid(): Promise<void> {
  for (const upkeep of allUpkeep()) {
    const item = upkeep.condition.parent;
    const payer = findActor(payerOf(upkeep));
    if (durations.activeConditionLasts({ paying: true, defeated: hasFallen(payer) })) continue;
    // The id includes the creation time, because applying a card again after an undo gives its condition the same id.
    await postUpkeepOrder("fall", payer, upkeep, { id: derivedId(item.uuid, "fall", item._stats.createdTime ?? 0) });
  }
}

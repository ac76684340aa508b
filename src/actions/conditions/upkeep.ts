/** R24: a Condição Ativa lasts while its payer stands and pays. */
import { post, type PostOptions } from "../../chat/post.ts";
import { beingOf, luaBeingOf } from "../../data/actor/being.ts";
import type { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { derivedId } from "../../platform/ids.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { findActor } from "../../platform/lookup.ts";
import { durations } from "../../rules/index.ts";
import { automaticAudience, beingsInPlay, combatantsOf, conditionsOf, isConcealed } from "./bearers.ts";

export interface Upkeep {
  bearer: Actor.Implementation;
  condition: ConditionData;
}

function upkeepOn(bearer: Actor.Implementation): Upkeep[] {
  return conditionsOf(bearer).flatMap((condition) =>
    condition.duration.type === "active" ? { bearer, condition } : [],
  );
}

const worldBearers = actorsWhere((actor) => upkeepOn(actor).length > 0);

function allUpkeep(): Upkeep[] {
  return beingsInPlay(worldBearers()).flatMap(upkeepOn);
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

function hasFallen(payer: Actor.Implementation | null): boolean {
  if (!payer || beingOf(payer)?.vidaPool.value === 0 || luaBeingOf(payer)?.dead) return true;
  return payer.statuses.has(CONFIG.specialStatusEffects.DEFEATED) || combatantsOf(payer).some((one) => one.defeated);
}

/** The executor's job. The card's own step takes the condition off. */
export async function endUnpaid(): Promise<void> {
  for (const upkeep of allUpkeep()) {
    const item = upkeep.condition.parent;
    const payer = findActor(payerOf(upkeep));
    if (durations.activeConditionLasts({ paying: true, defeated: hasFallen(payer) })) continue;
    // A card that is applied, undone and applied again gives its condition the same id.
    await postUpkeepOrder("fall", payer, upkeep, { id: derivedId(item.uuid, "fall", item._stats.createdTime ?? 0) });
  }
}

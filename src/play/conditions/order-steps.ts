import { mayActFor } from "../../cards/access.ts";
import type { Step } from "../../cards/registry.ts";
import { ConditionData } from "../../data/item/condition.ts";
import type { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { applyCondition, removeCondition } from "./apply.ts";

async function carryOut(card: ConditionOrderCard): Promise<undefined> {
  const { verb, bearer, itemId, condition, payer, img } = card;
  const ownsActor = mayActFor(bearer, card.parent.author);
  if (verb === "apply") {
    if (!ownsActor) throw new Refusal("FL.Refusal.notOwner", { name: bearer.name });
    if (!/^[a-z\d]{16}$/i.test(itemId)) throw new Refusal("FL.Card.unreadable");
    await applyCondition(requireActor(bearer), condition, { id: itemId, payer, img });
    return;
  }
  const actor = findActor(bearer.uuid);
  const held: object | undefined = actor?.items.get(itemId)?.system;
  if (!(held instanceof ConditionData)) return;
  const pays = held.duration.type === "active" && held.payer === card.actor.uuid;
  if (!ownsActor && !pays) throw new Refusal("FL.Refusal.notOwner", { name: bearer.name });
  await removeCondition(actor, itemId);
}

export function conditionOrderSteps(card: ConditionOrderCard): Step[] {
  return card.verb === "keep" ? [] : [{ changes: findActor(card.bearer.uuid), run: () => carryOut(card) }];
}

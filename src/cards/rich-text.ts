/** The rich text that a card stores, such as a technique's description. */
import type { Card } from "../data/message/card.ts";
import { findActor } from "../platform/lookup.ts";
import { settleInlineRolls, type TextOwner } from "../platform/rich-text.ts";

type Facts = Partial<Pick<Card, "actor">>;

/** The item that was used, if the card names one and it is still on the sheet. */
export function itemOf(facts: Facts): Item.Implementation | undefined {
  return findActor(facts.actor?.uuid)?.items.get(String(Reflect.get(facts, "itemId")));
}

export function ownerOf(facts: Facts): TextOwner {
  return itemOf(facts) ?? findActor(facts.actor?.uuid);
}

/** Rolls the inline rolls in each HTML field of a card's data, in place, before the card is posted. */
export async function settleRichText<Value>(field: unknown, value: Value, owner: TextOwner): Promise<Value | string> {
  const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;
  if (typeof value === "string") return field instanceof HTMLField ? settleInlineRolls(value, owner) : value;
  if (typeof value !== "object" || !value) return value;
  for (const [key, part] of Object.entries(value)) {
    const inner = field instanceof SchemaField ? field.get(key) : field instanceof ArrayField && field.element;
    if (inner) Reflect.set(value, key, await settleRichText(inner, part, owner));
  }
  return value;
}

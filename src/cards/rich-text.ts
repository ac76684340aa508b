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

/** Rolls the inline rolls in each field that the manifest lists as HTML, in place, before the card is posted. */
export async function settleRichText(type: string, system: object, owner: TextOwner): Promise<void> {
  const paths: unknown = foundry.utils.getProperty(game.system, `documentTypes.ChatMessage.${type}.htmlFields`);
  for (const path of Array.isArray(paths) ? paths : []) {
    const html: unknown = foundry.utils.getProperty(system, path);
    if (typeof html === "string") foundry.utils.setProperty(system, path, await settleInlineRolls(html, owner));
  }
}

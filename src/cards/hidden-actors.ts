/**
 * Keeps hidden actors anonymous on every type of card. A card records who was hidden when it was posted, and on a
 * player's tab its prepared data then reads "Someone" for them. No view, dialog or export needs to check.
 */
import { tokensOf } from "../data/actor/in-play.ts";
import { isConcealed, isHidden, knowledgeOf } from "../data/actor/secrets.ts";
import { type ActorRef, type Card, type HiddenActor, refTo } from "../data/message/card.ts";
import { t } from "../platform/i18n.ts";
import { findActor } from "../platform/lookup.ts";
import { isRecord } from "../rules/house/overrides.ts";
import { cardOf } from "./registry.ts";

type Named = Pick<ActorRef, "uuid" | "name">;

function isNamed(value: Record<string, unknown>): value is Named {
  return typeof value.uuid === "string" && typeof value.name === "string";
}

/** Every `{ uuid, name }` in a card's fields, however deep. */
function actorsNamedIn(value: unknown): Named[] {
  if (Array.isArray(value)) return value.flatMap(actorsNamedIn);
  if (!isRecord(value) || value instanceof foundry.abstract.DataModel) return [];
  return [...(isNamed(value) ? [value] : []), ...Object.values(value).flatMap(actorsNamedIn)];
}

/**
 * The actors that a new card must not name to players. A reply keeps the secrets of the card that it answers. A card
 * that nobody asked for also keeps quiet about an actor that has no token.
 */
export function hiddenActorsIn(
  facts: object,
  { replyTo, automatic }: { replyTo?: Card; automatic: boolean },
): HiddenActor[] {
  const hidden = new Map(replyTo?.hiddenActors.map((entry) => [entry.uuid, { ...entry }]));
  for (const { uuid, name } of actorsNamedIn(facts)) {
    const actor = hidden.has(uuid) ? null : findActor(uuid);
    if (!actor || actor.hasPlayerOwner || !(automatic ? isConcealed(actor) : isHidden(actor))) continue;
    hidden.set(uuid, { uuid, name, token: tokensOf(actor)[0]?.uuid ?? "" });
  }
  return [...hidden.values()];
}

/**
 * Who a hidden actor is to a player now, or null. Only revealing that same token names it, and then by its present
 * name, which the GM may have changed for the occasion.
 */
function revealed({ uuid, token: tokenUuid }: HiddenActor): ActorRef | null {
  const actor = findActor(uuid);
  if (!actor) return null;
  if (actor.hasPlayerOwner) return refTo(actor);
  const token = fromUuidSync<TokenDocument.Implementation>(tokenUuid, { strict: false });
  if (!(token instanceof TokenDocument) || token.hidden || isHidden(actor)) return null;
  return { ...refTo(actor), name: token.name };
}

/** Whether a message is a hidden actor's own: one of our cards, or one of Foundry's such as its initiative. */
export function isFromHiddenActor(message: ChatMessage.Implementation): boolean {
  const card = cardOf(message);
  if (card) return card.hiddenActors.some(({ uuid }) => uuid === card.actor.uuid);
  return Boolean(message.speakerActor && knowledgeOf(message.speakerActor) === "nothing");
}

/** A getter, because the token may be revealed, hidden again or deleted while the card stays as it is. */
function follow(holder: object, key: string, get: () => string): void {
  if (key in holder) Object.defineProperty(holder, key, { get, enumerable: true, configurable: true });
}

/** Call this while a message's data is prepared. What the message stores is not changed. */
export function maskHiddenActors(card: Card): void {
  if (game.user.isGM || !card.hiddenActors.length) return;
  const named = actorsNamedIn({ ...card, hiddenActors: [] });
  for (const entry of card.hiddenActors) {
    const name = (): string => revealed(entry)?.name ?? t("FL.Test.someone");
    for (const ref of named.filter(({ uuid }) => uuid === entry.uuid)) {
      follow(ref, "name", name);
      follow(ref, "img", () => revealed(entry)?.img ?? CONST.DEFAULT_TOKEN);
    }
    // The executor writes its refusals with the names that a GM knows.
    for (const [key, word] of Object.entries(card.refusal.data)) {
      if (word === entry.name || word === findActor(entry.uuid)?.name) follow(card.refusal.data, key, name);
    }
  }
}

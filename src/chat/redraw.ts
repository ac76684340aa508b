/** Asks Foundry to render a card's message again, so that every module's render hook fires again too. */
import { canRead } from "../cards/access.ts";
import { leadOf } from "../cards/group-cards.ts";
import { cardOf } from "../cards/registry.ts";
import { firstCardOf } from "../cards/replies.ts";
import type { Card } from "../data/message/card.ts";
import { chatLog } from "../platform/type-gaps.ts";
import { drawnIds, isOutdated, lastDrawing } from "./draw.ts";

const due = new Set<string>();

async function renderAgain(id: string): Promise<void> {
  due.delete(id);
  const card = cardOf(game.messages.get(id));
  // Replacing a card drops a selection and a click that has begun, so it is done only when something has changed.
  if (!card || !(await isOutdated(card)) || !game.messages.has(id)) return;
  card.parent.render();
  await chatLog().updateMessage(card.parent);
}

/** The card in the log that shows this one: the first card of a reply, and the first attack of a group. */
export function shownIn(card: Card): Card | null {
  const first = card.replyTo ? firstCardOf(card) : card;
  return first && (leadOf(first) ?? first);
}

/** Redraws the card that shows this one, once for any number of changes that arrive together. */
export function redraw(changed: Card): void {
  const id = shownIn(changed)?.parent.id;
  // Foundry would post a message that its log has not loaded yet.
  if (!id || due.has(id) || lastDrawing(id) === undefined) return;
  due.add(id);
  queueMicrotask(() => void renderAgain(id));
}

/** Redraws the cards on screen that show something stored elsewhere, such as a clock. */
export function redrawWhere(shows: (card: Card) => boolean): void {
  for (const id of drawnIds()) {
    const card = cardOf(game.messages.get(id));
    if (card && shows(card)) redraw(card);
  }
}

/** The cards that have been handed to Foundry to float, and may not be in the page yet. */
const floating = new Set<string>();
const FLOAT_DELAY_MS = 100;

/**
 * While the chat is out of sight, Foundry floats each new message for five seconds. A reply is hidden, so the card
 * that shows it floats in its place.
 */
export function notifyOf(reply: Card): void {
  const first = shownIn(reply);
  const id = first?.parent.id;
  if (!first || !id || !canRead(reply) || !canRead(first) || floating.has(id)) return;
  floating.add(id);
  // Replies come in bursts, such as an order and its result, which should float one card and not several.
  window.setTimeout(() => {
    floating.delete(id);
    if (!game.messages.has(id)) return;
    document.querySelector(`#chat-notifications [data-message-id="${id}"]`)?.remove();
    // A notification plays the message's sound, and these dice have been heard already.
    first.parent.sound = null;
    chatLog().notify(first.parent, { newMessage: true });
  }, FLOAT_DELAY_MS);
}

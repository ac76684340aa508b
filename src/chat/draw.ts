/** Puts a card into each message that Foundry renders: in the log, in a pop-out or in a notification. */
import { attacksIn, leadOf } from "../cards/group-cards.ts";
import { cardOf, kindOf } from "../cards/registry.ts";
import type { Card } from "../data/message/card.ts";
import { runButton } from "../platform/clicks.ts";
import { serialQueue } from "../platform/queue.ts";
import { cardHTML } from "./card-html.ts";
import { forgetDetails, keepDetailsOpen, keepPlace, rememberControl } from "./reading-state.ts";

interface Drawing {
  /** Blank until the card has first been drawn. */
  html: string;
  /** Its elements, one for each place where it is or was shown. */
  copies: HTMLElement[];
}

const drawings = new Map<string, Drawing>();

/** Drawing is asynchronous, so without a queue an older drawing could finish after a newer one. */
const inOrder = serialQueue();

/** The ids of the cards that Foundry has asked for. Older ones are not in the log until the reader scrolls back. */
export function drawnIds(): string[] {
  return [...drawings.keys()];
}

export function lastDrawing(id: string): string | undefined {
  return drawings.get(id)?.html;
}

export function copiesOf(id: string): HTMLElement[] {
  return drawings.get(id)?.copies.filter(({ isConnected }) => isConnected) ?? [];
}

export function forgetDrawing(id: string): void {
  drawings.delete(id);
  forgetDetails(id);
}

/** Whether the card on screen differs from what it would show now. */
export function isOutdated(card: Card): Promise<boolean> {
  return inOrder(async () => (await cardHTML(card)) !== lastDrawing(card.parent.id ?? ""));
}

/** Draws a card's HTML ahead of the render hook, which cannot wait for it. */
export async function prepareCard(card: Card): Promise<void> {
  const { id, isContentVisible } = card.parent;
  // A private roll keeps the placeholder that Foundry gives it.
  if (!id || card.replyTo || !isContentVisible) return;
  const drawing = drawings.get(id) ?? { html: "", copies: [] };
  drawings.set(id, drawing);
  drawing.html = await inOrder(() => cardHTML(card));
}

/** The cards that a button is for: its own or, in the heading of a group's card, every attack. */
function cardsOf(id: string, button: HTMLElement): Card[] {
  const part = button.closest<HTMLElement>("[data-part]")?.dataset.part;
  const card = cardOf(game.messages.get(part ?? id));
  if (!card || part || !button.closest(".fl-group-head")) return card ? [card] : [];
  // The latest goes first, because a blow cannot be undone while a later one that felled its target stands.
  return button.dataset.button === "undo" ? attacksIn(card).reverse() : attacksIn(card);
}

async function onClick(id: string, event: MouseEvent, button: HTMLElement): Promise<void> {
  const cards = cardsOf(id, button);
  const actions = cards.flatMap((card) => kindOf(card.constructor).buttons?.(card)[button.dataset.button ?? ""] ?? []);
  // The card may be replaced while a dialog that this button opened has the focus.
  const restoreFocus = button.matches(":focus-visible") ? rememberControl(id, button) : null;
  await runButton(cards.map(({ parent }) => parent.id).join(), button, event, async () => {
    for (const action of actions) await action(button, event);
  });
  restoreFocus?.();
}

/** For `renderChatMessageHTML`. Only Foundry's own dice are taken out, so whatever a module has added stays. */
export function insertCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const card = cardOf(message);
  if (!card || !message.id) return;
  const { id } = message;
  const isDrawnElsewhere = card.replyTo !== "" || leadOf(card) !== null;
  element.classList.add(isDrawnElsewhere ? "fl-reply" : "fl-message");
  const content = element.querySelector(".message-content");
  if (isDrawnElsewhere) content?.replaceChildren();
  const drawing = drawings.get(id);
  if (!content || !drawing || !message.isContentVisible) return;
  for (const roll of content.querySelectorAll(".dice-roll")) roll.remove();
  content.insertAdjacentHTML("afterbegin", drawing.html);
  const copy = content.querySelector<HTMLElement>(".fl-card");
  if (!copy) return;
  // A user's rich text may hold any `data-` attribute, and must not be able to pose as one of our buttons.
  for (const button of copy.querySelectorAll<HTMLElement>("[data-button]:not(.fl-rich-text *)")) {
    button.addEventListener("click", (event) => void onClick(id, event, button));
  }
  keepDetailsOpen(id, copy);
  const shown = copiesOf(id);
  keepPlace(id, shown);
  drawing.copies = [...shown, copy];
}

import { cardOf, kindOf } from "../cards/registry.ts";
import type { Card } from "../data/message/card.ts";
import { runButton } from "../platform/clicks.ts";
import { show } from "./redraw.ts";

function listen(id: string, element: HTMLElement): void {
  element.addEventListener("click", (event) => {
    const buttons = [...element.querySelectorAll<HTMLElement>("[data-button]")];
    const button = buttons.find((one) => event.composedPath().includes(one));
    const card = cardOf(game.messages.get(id));
    if (!button || !card) return;
    const action = kindOf(card.constructor).buttons?.(card)[button.dataset.button ?? ""];
    if (action) void runButton(id, button, event, () => action(button, event));
  });
}

/** Puts a card into the message that Foundry rendered. */
export async function drawCard(card: Card, element: HTMLElement): Promise<void> {
  element.classList.add(card.replyTo ? "fl-reply" : "fl-message");
  const content = element.querySelector<HTMLElement>(".message-content");
  if (card.replyTo) content?.replaceChildren();
  // A private roll keeps the placeholder that Foundry gave it.
  if (!content || card.replyTo || !card.parent.isContentVisible) return;
  listen(card.parent.id ?? "", content);
  await show(card, content);
}

import { el } from "../apps/dom.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

const NOTIFY_DURATION_MS = 5000;

/** The cards that float beside the sidebar for five seconds while the chat log is out of sight. */
export class ChatNotifications {
  readonly #list = el("ol", { class: "chat-log plain themed theme-light" });
  readonly element = el("div", { id: "chat-notifications" }, this.#list);
  readonly #cards = new Set<{ message: ChatMessage; element: HTMLElement }>();

  /** A message that is already floating floats twice. A card under the pointer stays. */
  async post(message: ChatMessage): Promise<void> {
    const card = { message, element: await message.renderHTML({ canDelete: false, canClose: true }) };
    this.#list.append(card.element);
    this.#cards.add(card);
    const timer = setInterval(() => {
      if (card.element.matches(":hover")) return;
      clearInterval(timer);
      card.element.remove();
      this.#cards.delete(card);
    }, NOTIFY_DURATION_MS);
  }

  /** Draws a floating card again, which gives it no more time. */
  async update(message: ChatMessage): Promise<void> {
    for (const card of this.#cards) {
      if (card.message !== message || !card.element.isConnected) continue;
      const element = await message.renderHTML({ canDelete: false, canClose: true });
      card.element.replaceWith(element);
      card.element = element;
    }
  }

  dismiss(messageId?: string): void {
    for (const { message, element } of this.#cards) if (!messageId || message.id === messageId) element.remove();
  }
}

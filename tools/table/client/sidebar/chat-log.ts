import { closest, el, required, type Child } from "../apps/dom.ts";
import { t } from "../apps/text.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/version.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { chatForm, processMessage } from "./chat-input.ts";
import { ChatNotifications } from "./chat-notifications.ts";
import { ChatPopout } from "./chat-popout.ts";
import { SidebarTab } from "./tab.ts";

const BATCH_SIZE = 100;
const EDGE_PX = 40;

export class ChatLog extends SidebarTab {
  static override DEFAULT_OPTIONS: ApplicationOptions = { classes: ["chat-sidebar"] };

  // Foundry pins the log to the light theme, whatever the page's.
  readonly #log = el("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = el(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": t("Chat.Messages") },
    this.#log,
  );
  readonly #form = chatForm(this);
  readonly #notifications = new ChatNotifications();
  readonly #shown = new Map<ChatMessage, HTMLElement>();
  #queue = Promise.resolve();
  #atBottom = true;

  draw(): Child[] {
    return [this.#scroll, this.#form];
  }

  override async _onFirstRender(): Promise<void> {
    Hooks.on("createChatMessage", (message: ChatMessage) => {
      this.#atBottom ||= message.isAuthor;
      void this.updateMessage(message);
      this.notify(message, { newMessage: true });
    });
    required(document, "#sidebar").append(this.#notifications.element);
    this.#notifications.element.addEventListener("click", (event) => {
      const id = closest(event, "[data-message-id]")?.dataset.messageId;
      if (id && closest(event, "[data-action=dismissMessage]")) this.#notifications.dismiss(id);
    });
    for (const hook of ["updateChatMessage", "deleteChatMessage"]) {
      Hooks.on(hook, (message: ChatMessage) => void this.updateMessage(message));
    }
    this._createContextMenu(() => this.#menuEntries(), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
      parentClassHooks: false,
      fixed: true,
    });
    const observer = new ResizeObserver(() => this.#atBottom && this.scrollBottom());
    for (const element of [this.#log, this.#scroll]) observer.observe(element);
    let lastTop = 0;
    this.#scroll.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
      // Only scrolling up lets go of the bottom: a card that grows must not.
      if (scrollHeight - scrollTop - clientHeight < EDGE_PX) this.#atBottom = true;
      else if (scrollTop < lastTop) this.#atBottom = false;
      if (scrollTop < EDGE_PX && lastTop >= EDGE_PX) void this.renderBatch();
      lastTop = scrollTop;
    });
    await this.renderBatch();
  }

  /** Draws the latest messages that are not on screen yet. */
  renderBatch(size = BATCH_SIZE): Promise<void> {
    return this.#inTurn(async () => {
      const waiting = game.messages.filter((message) => message.visible && !this.#shown.has(message));
      const fromBottom = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      for (const message of waiting.sort((a, b) => a.timestamp - b.timestamp).slice(-size)) await this.#show(message);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - fromBottom;
    });
  }

  /** Redraws a message. As in Foundry, a visible one that is not on screen gets posted. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      await this.#show(message);
      if (game.messages.get(message.id) && message.visible) await this.#notifications.update(message);
      else this.#notifications.dismiss(message.id);
    });
  }

  /** Floats a message while another tab of the sidebar is open. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (newMessage && message.visible && !this.active) void this.#inTurn(() => this.#notifications.post(message));
  }

  override _onActivate(): void {
    this.#notifications.dismiss();
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  processMessage(typed: string): Promise<unknown> {
    return processMessage(this, typed);
  }

  #menuEntries(): object[] {
    const label = t("Chat.PopOut");
    const popOut = ({ dataset }: HTMLElement): void => {
      const message = game.messages.get(dataset.messageId);
      if (message) void new ChatPopout({ message }).render({ force: true });
    };
    const onClick = (_event: Event, target: HTMLElement): void => popOut(target);
    return [
      generation === 13
        ? { name: label, icon: '<i class="fa-solid fa-up-right-from-square"></i>', callback: popOut }
        : { label, icon: "fa-solid fa-up-right-from-square", onClick },
    ];
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(step).catch(reportError));
  }

  async #show(message: ChatMessage): Promise<void> {
    const prior = this.#shown.get(message);
    if (!game.messages.get(message.id) || !message.visible) {
      prior?.remove();
      this.#shown.delete(message);
      return;
    }
    const element = await message.renderHTML();
    if (prior) prior.replaceWith(element);
    else {
      const later: Element[] = [...this.#shown]
        .filter(([other]) => other.timestamp > message.timestamp)
        .map(([, item]) => item);
      this.#log.insertBefore(element, [...this.#log.children].find((item) => later.includes(item)) ?? null);
    }
    this.#shown.set(message, element);
  }

  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    if (target.dataset.action === "export") game.messages.export();
    if (target.dataset.action !== "deleteMessage") return;
    void game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId)?.delete();
  }
}

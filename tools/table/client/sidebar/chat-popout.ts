import { ApplicationV2 } from "../apps/application.ts";
import { el } from "../apps/dom.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

/** One message in a window of its own. The chat log's listeners and its `updateMessage` do not reach it. */
export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  readonly message: ChatMessage;

  constructor({ message }: { message: ChatMessage }) {
    super({ id: `chat-popout-${message.id}` });
    this.message = message;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : "";
  }

  override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false });
  }

  override _replaceHTML(message: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(el("ol", { class: "plain" }, message));
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}

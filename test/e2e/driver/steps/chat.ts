import { Steps } from "./steps.ts";

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

export class ChatSteps extends Steps {
  /** The messages that this user can see, oldest first. */
  get messages() {
    return this.page.locator("#chat .chat-log .chat-message");
  }

  get last() {
    return this.messages.last();
  }

  message(id: string) {
    return this.page.locator(`#chat .chat-log .chat-message[data-message-id="${id}"]`);
  }

  open() {
    return this.seat.sidebar.open("chat");
  }

  async setMode(mode: keyof typeof V13_MODES) {
    const [key, value] = this.seat.table.generation === 13 ? ["rollMode", V13_MODES[mode]] : ["messageMode", mode];
    await this.seat.setup.setSetting(`core.${key}`, value);
  }

  /** Types a line into the chat box and sends it. */
  async type(text: string) {
    await this.open();
    // v14's box is an editor that wraps its editable element.
    const box = this.page.locator(
      "textarea#chat-message, #chat-message[contenteditable], #chat-message [contenteditable]",
    );
    await box.fill(text);
    await box.press("Enter");
  }
}

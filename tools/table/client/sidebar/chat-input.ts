import { messageOf, type Data } from "../../common/objects.ts";
import { el, iconButton } from "../apps/dom.ts";
import { notifications } from "../apps/notifications.ts";
import { postRoll } from "../apps/post-roll.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { localize, t } from "../apps/text.ts";
import { CHAT_MODE_SETTING, CHAT_MODES } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/utils.ts";
import { generation } from "../core/version.ts";
import { ChatMessage } from "../documents/chat-message.ts";

const MODE_ICONS = ["globe", "user-secret", "eye-slash", "user"];

/** Runs a line as typed. v14's input is a rich-text editor, so its hook receives a paragraph. */
export async function processMessage(log: object, typed: string): Promise<unknown> {
  const line = typed.trim();
  if (!line) return undefined;
  const speaker = ChatMessage.getSpeaker();
  const html = escapeHTML(line).replaceAll("\n", "<br>");
  const content = generation === 14 ? `<p>${html}</p>` : html;
  if (!Hooks.call("chatMessage", log, generation === 14 ? content : line, { user: game.user.id, speaker }))
    return undefined;
  const [, command, formula = ""] = /^(\/\S+)\s*(.*)$/s.exec(line) ?? [];
  if (!command) {
    // Inline rolls are settled now, so that everyone reads the same result.
    const rollData: Data = Object(ChatMessage.getSpeakerActor(speaker)?.getRollData());
    const settled = await TextEditor.enrichHTML(content, { documents: false, custom: false, rollData });
    return ChatMessage.create({ content: settled, speaker });
  }
  if (command !== "/r" && command !== "/roll") throw new Error(t("Chat.Unknown", { command }));
  return postRoll(formula);
}

function modeButtons(): HTMLElement {
  const buttons = Object.entries(CHAT_MODES).map(([mode, { label }], index) => {
    const button = iconButton(MODE_ICONS[index] ?? "comment", localize(label), { "data-mode": mode });
    button.addEventListener("click", () => void game.settings.set("core", CHAT_MODE_SETTING, mode).then(mark));
    return button;
  });
  const mark = (): void => {
    const current = game.settings.get("core", CHAT_MODE_SETTING);
    for (const button of buttons) button.ariaPressed = String(button.dataset.mode === current);
  };
  mark();
  Hooks.on("clientSettingChanged", mark);
  return el(
    "div",
    { id: "roll-privacy", class: "split-button", role: "group", "aria-label": t("Chat.Modes") },
    ...buttons,
  );
}

export function chatForm(log: object): HTMLElement {
  const hint = t("Chat.Input");
  const input = el("textarea", {
    id: "chat-message",
    class: "chat-input",
    rows: 2,
    placeholder: hint,
    "aria-label": hint,
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = input.value;
    input.value = "";
    processMessage(log, typed).catch((error: unknown) => {
      input.value ||= typed;
      notifications.error(escapeHTML(messageOf(error)));
    });
  });
  const exportButton = game.user.isGM && iconButton("floppy-disk", t("Chat.Export"), { "data-action": "export" });
  return el("div", { class: "chat-form" }, el("div", { id: "chat-controls" }, modeButtons(), exportButton), input);
}

import { getProperty, type Data } from "../../common/objects.ts";
import { el, iconButton, parseHTML, type Child } from "../apps/dom.ts";
import { textOf } from "../apps/entries.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { t } from "../apps/text.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import type { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

function rollElement(roll: Roll, isPrivate: boolean): HTMLElement {
  const faces = roll.dice.flatMap(({ results }) =>
    results.map(({ result, active }) =>
      el("li", { class: `roll die ${active === false ? "discarded" : ""}` }, String(result)),
    ),
  );
  return el(
    "div",
    { class: "dice-roll" },
    el("div", { class: "dice-formula" }, isPrivate ? "???" : roll.formula),
    !isPrivate && el("ol", { class: "dice-rolls plain" }, ...faces),
    el("div", { class: "dice-total" }, isPrivate ? "?" : String(roll.total)),
  );
}

/** Core draws the rolls itself when they are private, or when the content has no markup of its own. */
async function contentOf(message: ChatMessage): Promise<Child[]> {
  const isPrivate = !message.isContentVisible;
  const content = parseHTML(await TextEditor.enrichHTML(message.content));
  const showRolls = message.isRoll && (isPrivate || content.childElementCount === 0);
  return showRolls ? message.rolls.map((roll) => rollElement(roll, isPrivate)) : [content];
}

function headerOf(message: ChatMessage, { canDelete = game.user.isGM, canClose }: Data): HTMLElement {
  const isPrivate = !message.isContentVisible;
  const author = textOf(message.author, "name");
  const names = i18n.getListFormatter().format(message.whisper.map((id) => textOf(game.users.get(id), "name")));
  const flavor = isPrivate ? t("Chat.PrivateRoll", { name: author }) : message.flavor && parseHTML(message.flavor);
  const time = new Date(message.timestamp).toLocaleTimeString(i18n.lang, { timeStyle: "short" });
  return el(
    "header",
    { class: "message-header flexrow" },
    el("h4", { class: "message-sender", "aria-level": 2 }, isPrivate ? author : message.alias),
    el(
      "span",
      { class: "message-metadata" },
      el("time", { class: "message-timestamp" }, time),
      canClose === true &&
        iconButton("xmark", t("Chat.Dismiss"), { class: "message-delete", "data-action": "dismissMessage" }),
      canDelete === true &&
        iconButton("trash", t("Chat.Delete"), { class: "message-delete", "data-action": "deleteMessage" }),
    ),
    names && !isPrivate && el("span", { class: "whisper-to" }, t("Chat.To", { names })),
    flavor && el("span", { class: "flavor-text" }, flavor),
  );
}

/** `ChatMessage#renderHTML`. */
export async function renderMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  const delegate = getProperty(message.system, "renderHTML");
  if (typeof delegate === "function") {
    const whole: HTMLElement = await Reflect.apply(delegate, message.system, [options]);
    Hooks.callAll("renderChatMessageHTML", message, whole);
    return whole;
  }
  const element = el(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    headerOf(message, options),
    el("div", { class: "message-content" }, ...(await contentOf(message))),
  );
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), author: message.author });
  return element;
}

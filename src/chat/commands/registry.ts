/** Commands such as `/relogio Rl6 Alarme`, typed in chat or written in a journal as `[[/relogio Rl6]]{Alarme}`. */
import { runButton } from "../../platform/clicks.ts";
import { currentGame } from "../../platform/game-choice.ts";
import { asRefusal, attempt } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { EnricherConfig } from "../../platform/type-gaps.ts";

export interface Invocation {
  /** What follows the command's name. */
  words: string;
  /** A link's text between braces, or blank. */
  label: string;
}

export interface Command {
  /** Its names, in both languages. */
  names: readonly string[];
  /** A Font Awesome class. */
  icon: string;
  /** The link's text. Throws the reason when the words make no sense. */
  describe(invocation: Invocation): string;
  run(invocation: Invocation): unknown;
  /** What a link does when it is dropped on the scene. Without this it cannot be dragged. */
  drop?(invocation: Invocation, point: { x: number; y: number }): unknown;
}

const DRAG_TYPE = `${SYSTEM_ID}.command`;
const commands = new Map<string, Command>();

/** The command that a dragged link carries, if it is one. */
export function droppedCommand(data: object): (Invocation & { name: string }) | null {
  const [type, name, words, label] = ["type", "name", "words", "label"].map((key) => String(Reflect.get(data, key)));
  return type === DRAG_TYPE && name ? { name, words: words ?? "", label: label ?? "" } : null;
}

/** Not a `<button>`, which Foundry disables in a journal that the reader cannot edit. */
function linkTo(command: Command, name: string, invocation: Invocation): HTMLElement {
  const link = Object.assign(document.createElement("a"), { role: "button", className: "fl fl-link" });
  const icon = Object.assign(document.createElement("i"), {
    className: `fa-solid ${command.icon}`,
    ariaHidden: "true",
  });
  try {
    link.append(icon, command.describe(invocation));
    link.draggable = Boolean(command.drop);
    link.tabIndex = 0;
  } catch (error) {
    link.append(icon, asRefusal(error).message);
    link.ariaDisabled = "true";
  }
  Object.assign(link.dataset, { game: currentGame(), name, ...invocation });
  return link;
}

function activate(command: Command, link: HTMLElement): void {
  const { name, words = "", label = "" } = link.dataset;
  link.onclick = (event) => void runButton("link", link, event, () => command.run({ words, label }));
  link.onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    link.click();
  };
  link.ondragstart = (event) => {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, name, words, label }));
  };
}

export function defineCommand(command: Command): void {
  for (const name of command.names) commands.set(name, command);
  const enricher: EnricherConfig = {
    id: `${SYSTEM_ID}-${command.names[0]}`,
    pattern: new RegExp(String.raw`\[\[/(${command.names.join("|")})(?:\s+([^\]]*))?\]\](?:\{([^}]*)\})?`, "giu"),
    enricher: async ([, name = "", words = "", label = ""]) =>
      linkTo(command, name.toLowerCase(), { words: words.trim(), label }),
    onRender: (element) => {
      for (const link of element.querySelectorAll<HTMLElement>(".fl-link[tabindex]")) activate(command, link);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

/** v14's chat box sends HTML, and v13's what was typed. */
function typedText(message: string): string {
  if (!/^<p[ >]/.test(message)) return message;
  return new DOMParser().parseFromString(message, "text/html").body.textContent;
}

function onChatInput(message: string): boolean {
  const [, name = "", words = ""] = /^\/(\S+)\s*(.*)$/su.exec(typedText(message).trim()) ?? [];
  const command = commands.get(name.toLowerCase());
  if (command) void attempt(() => command.run({ words, label: "" }));
  return !command;
}

function onCanvasDrop(data: { x: number; y: number }): boolean {
  const dropped = droppedCommand(data);
  if (dropped) void attempt(() => commands.get(dropped.name)?.drop?.(dropped, data));
  return !dropped;
}

export function registerCommands(): void {
  Hooks.on("chatMessage", (_log, message) => onChatInput(message));
  Hooks.on("dropCanvasData", (_canvas, data) => onCanvasDrop(data));
}

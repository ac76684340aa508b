import { mapValues, messageOf, type Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { escapeHTML } from "../core/utils.ts";
import { el, required } from "./dom.ts";
import { cleanHTML } from "./text.ts";

type Type = "info" | "warning" | "error" | "success";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

type Update = Options & { message?: string; pct?: number };

export interface Notification {
  id: number;
  type: Type;
  message: string;
  pct: number;
  element: HTMLLIElement;
  update(update: Update): void;
  remove(): void;
}

const LIFETIME_MS = 5000;
const idOf = (which: Notification | number): number => (typeof which === "number" ? which : which.id);

/** A message is HTML: only the values of `format` are escaped. */
function toHTML(message: string, { localize, format, escape = true, clean = true }: Options): string {
  if (format && escape) return i18n.format(message, mapValues(format, escapeHTML));
  if (localize && !format) return i18n.localize(message);
  const html = format ? i18n.format(message, format) : message;
  return clean ? cleanHTML(html) : html;
}

class Notifications {
  readonly #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: string | Error, type: Type = "info", options: Options = {}): Notification {
    const id = ++this.#lastId;
    const element = el("li", { class: `notification ${type}` }, el("p"));
    element.classList.toggle("progress", Boolean(options.progress));
    const remove = (): void => this.remove(id);
    const notification = { id, type, message: "", pct: 0, element, remove, update: this.update.bind(this, id) };
    this.#shown.set(id, notification);
    this.update(id, { ...options, message: messageOf(message) });
    element.addEventListener("click", remove);
    required(document, "#notifications").prepend(element);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    if (options.console !== false) console.info(`${type}: ${element.textContent}`);
    return notification;
  }

  info(message: string | Error, options?: Options): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: Options): Notification {
    return this.notify(message, "success", options);
  }

  update(which: Notification | number, { message, pct, ...options }: Update): void {
    const notification = this.#shown.get(idOf(which));
    if (!notification) return;
    const { element } = notification;
    if (message !== undefined) required(element, "p").innerHTML = notification.message = toHTML(message, options);
    if (pct === undefined) return;
    notification.pct = pct;
    element.style.setProperty("--pct", `${pct * 100}%`);
    if (pct >= 1) setTimeout(notification.remove, 500);
  }

  has(which: Notification | number): boolean {
    return this.#shown.has(idOf(which));
  }

  remove(which: Notification | number): void {
    this.#shown.get(idOf(which))?.element.remove();
    this.#shown.delete(idOf(which));
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}

export const notifications = new Notifications();

import { generation, lacks } from "../core/version.ts";
import { closest, el, parseHTML } from "./dom.ts";
import { localize } from "./text.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 has `name`, `condition` and `callback`, which v14 renamed to `label`, `visible` and `onClick`. */
export interface ContextMenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: PointerEvent, target: HTMLElement) => unknown;
}

export interface ContextMenuOptions {
  eventName?: string;
  jQuery?: boolean;
  fixed?: boolean;
  onOpen?: (target: HTMLElement) => void;
  onClose?: (target: HTMLElement) => void;
}

const OTHER_VERSIONS_KEYS = generation === 13 ? ["label", "visible", "onClick"] : ["name", "condition", "callback"];

let open: ContextMenu | null = null;

/** v13 takes an icon as markup. v14 also takes its classes. */
function iconOf({ icon = "" }: ContextMenuEntry): Node {
  if (!icon || icon.startsWith("<")) return parseHTML(icon);
  if (generation === 13) throw lacks("a context menu's icon given as classes");
  return el("i", { class: icon, inert: true });
}

/** Closes the menu that is open, and tells whether there was one. */
export function closeContextMenu(): boolean {
  const wasOpen = open !== null;
  void open?.close();
  return wasOpen;
}

export class ContextMenu {
  static readonly implementation = ContextMenu;

  menuItems: ContextMenuEntry[];
  element: HTMLElement | null = null;
  target: HTMLElement | null = null;
  readonly #options: ContextMenuOptions;

  constructor(container: HTMLElement, selector: string, items: ContextMenuEntry[], options: ContextMenuOptions = {}) {
    if (options.jQuery ?? generation === 13) throw lacks("jQuery, which a context menu uses unless told not to");
    this.menuItems = items;
    this.#options = options;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      void this.render(target, { event });
    });
  }

  async render(target: HTMLElement, { event }: { event?: Event } = {}): Promise<void> {
    closeContextMenu();
    this.#options.onOpen?.(target);
    const rows = this.menuItems.flatMap((entry) => this.#row(entry, target) ?? []);
    if (rows.length === 0) return;
    const menu = el("nav", { id: "context-menu", popover: "manual" }, el("menu", { class: "context-items" }, ...rows));
    const page = target.ownerDocument;
    (this.#options.fixed ? page.body : target).append(menu);
    menu.showPopover();
    const { left, bottom } = target.getBoundingClientRect();
    const { clientX = left, clientY = bottom } = (event ?? {}) as Partial<MouseEvent>;
    menu.style.left = `${Math.min(clientX, page.documentElement.clientWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(clientY, page.documentElement.clientHeight - menu.offsetHeight)}px`;
    page.addEventListener("click", closeContextMenu);
    [this.element, this.target, open] = [menu, target, this];
  }

  async close(): Promise<void> {
    this.element?.remove();
    if (this.target) this.#options.onClose?.(this.target);
    [this.element, this.target, open] = [null, null, null];
  }

  #row(entry: ContextMenuEntry, target: HTMLElement): HTMLElement | null {
    const foreign = OTHER_VERSIONS_KEYS.find((key) => key in entry);
    if (foreign) throw lacks(`a context menu entry's "${foreign}"`);
    const condition = entry.visible ?? entry.condition ?? true;
    if (!(typeof condition === "function" ? condition(target) : condition)) return null;
    const label = localize(entry.label ?? entry.name ?? "");
    const row = el("li", { class: "context-item" }, iconOf(entry), el("span", {}, label));
    row.addEventListener("click", (event) => {
      event.stopPropagation();
      entry.onClick?.(event, target);
      entry.callback?.(target);
      void this.close();
    });
    return row;
  }
}

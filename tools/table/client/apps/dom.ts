export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. Strings become text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(name: string): HTMLElement {
  return el("i", { class: `fa-solid fa-${name}`, inert: true });
}

export function iconButton(name: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  const classes = `icon fa-solid fa-${name} ${attributes.class ?? ""}`.trim();
  return el("button", {
    type: "button",
    "aria-label": label,
    "data-tooltip-text": label,
    ...attributes,
    class: classes,
  });
}

export function textButton(name: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  return el("button", { type: "button", ...attributes }, icon(name), el("span", {}, label));
}

export function parseHTML(html: string): DocumentFragment {
  return Object.assign(el("template"), { innerHTML: html }).content;
}

/** The nearest match around an event's target. */
export function closest(event: Event, selector: string): HTMLElement | null {
  // No `instanceof`: an element in a detached window may belong to that window's classes.
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function required(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`No element matches "${selector}".`);
  return element;
}

/** A labelled control, in Foundry's form markup. */
export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  return el(
    "div",
    { class: "form-group" },
    el("label", {}, el("span", {}, label), control),
    hint && el("p", { class: "hint" }, hint),
  );
}

export function select(name: string, choices: [value: string, label: string][], chosen?: string): HTMLSelectElement {
  return el(
    "select",
    { name },
    ...choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

/** Foundry's keybindings, Escape among them, rest while one of these has the focus. */
export function isTyping(): boolean {
  return document.activeElement?.matches(":read-write, input, select, textarea, form button") ?? false;
}

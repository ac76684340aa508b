import type { EditorView } from "prosemirror-view";
import { el, iconButton, parseHTML } from "../apps/dom.ts";
import { t } from "../apps/text.ts";
import { mountEditor, serialize } from "./view.ts";

/**
 * `<prose-mirror name value toggled>`. A toggled one shows the enriched HTML that it wraps until it is opened.
 * As in Foundry, it ends when it leaves the page, so a redraw of the window around it closes it.
 */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static tagName = "prose-mirror";

  #enriched: string | undefined;
  #saved = "";
  #view: EditorView | undefined;
  #opened = "";

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** What is being typed, while the editor is open. */
  get value(): string {
    return this.#view ? serialize(this.#view) : this.#saved;
  }

  get open(): boolean {
    return this.#view !== undefined;
  }

  set open(open: boolean) {
    if (open) this.#activate();
    else this.#save();
  }

  isDirty(): boolean {
    return this.open && this.value !== this.#opened;
  }

  connectedCallback(): void {
    if (this.#enriched === undefined) this.#saved = this.getAttribute("value") ?? "";
    this.#enriched ??= this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    if (this.hasAttribute("toggled")) this.#showEnriched();
    else this.#activate();
  }

  /** The `change` event of this last save no longer reaches a form that the element has left. */
  disconnectedCallback(): void {
    this.#save();
    this.#view?.destroy();
    this.#view = undefined;
  }

  formDisabledCallback(disabled: boolean): void {
    this.querySelector("button.toggle")?.toggleAttribute("disabled", disabled);
  }

  #showEnriched(): void {
    const toggle = iconButton("pen-to-square", t("Editor.edit"), {
      class: "toggle",
      disabled: this.hasAttribute("disabled"),
    });
    toggle.addEventListener("click", () => this.#activate());
    this.replaceChildren(el("div", { class: "editor-content" }, parseHTML(this.#enriched ?? "")), toggle);
    this.#mark(false);
  }

  #mark(open: boolean): void {
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.toggleAttribute("open", open);
  }

  #activate(): void {
    if (this.#view) return;
    this.#view = mountEditor(this, this.#saved, () => this.#save());
    this.#opened = this.value;
    this.#mark(true);
    if (this.hasAttribute("toggled")) this.#view.focus();
    this.dispatchEvent(new Event("open"));
  }

  #save(): void {
    if (!this.#view || !this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    if (this.value !== this.#saved) {
      this.#saved = this.#opened = this.value;
      this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
    }
    if (!this.hasAttribute("toggled")) return;
    this.#view?.destroy();
    this.#view = undefined;
    this.#showEnriched();
    this.dispatchEvent(new Event("close"));
  }
}

customElements.define(HTMLProseMirrorElement.tagName, HTMLProseMirrorElement);

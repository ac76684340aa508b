/** Foundry's rich-text editor on a sheet: it saves one field, and no render closes it. */
import { migrateDocument } from "../../platform/migrations/runner.ts";
import { pendingChanges } from "../../platform/migrations/sources.ts";
import { attempt } from "../../platform/refusal.ts";
import { enrichText } from "../../platform/rich-text.ts";
import type { SecretBlock } from "../../platform/type-gaps.ts";
import type { Fields } from "../../ui/fields.ts";
import { pathOf, saveEdits } from "./save-edits.ts";

type Editor = foundry.applications.elements.HTMLProseMirrorElement;

interface Sheet {
  document: Actor.Implementation | Item.Implementation;
  isEditable: boolean;
  render(): unknown;
}

const PART = "[data-application-part]";

/** No `instanceof`: in a v14 pop-out, elements belong to another window. */
function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "localName" in target;
}

function isEditor(target: EventTarget | null): target is Editor {
  return isElement(target) && target.localName === "prose-mirror";
}

function isSecretBlock(target: EventTarget | null): target is SecretBlock {
  return isElement(target) && target.localName === "secret-block";
}

export class Editors {
  readonly #sheet: Sheet;
  readonly #fields: Fields;
  /** The open editors, each with the HTML that it held on opening, so that one left untouched writes nothing. */
  readonly #open = new Map<Editor, string>();

  constructor(sheet: Sheet, fields: Fields) {
    this.#sheet = sheet;
    this.#fields = fields;
  }

  /** Fills in each `{{> fl-editor}}` of a rendered part. Someone who may only look gets the text alone. */
  async fill(part: HTMLElement): Promise<void> {
    const { document, isEditable } = this.#sheet;
    const { cleanHTML, escapeHTML } = foundry.utils;
    for (const place of part.querySelectorAll<HTMLElement>("[data-editor]")) {
      const { editor: name = "", hint = "" } = place.dataset;
      const html = cleanHTML(this.#stored(name));
      if (!isEditable) {
        place.dataset.richText = html;
        continue;
      }
      const shown = html ? await enrichText(html, document) : `<p class="fl-muted">${escapeHTML(hint)}</p>`;
      const attributes = `name="${name}" value="${escapeHTML(html)}" data-document-uuid="${document.uuid}"`;
      place.innerHTML = `<prose-mirror ${attributes} toggled>${shown}</prose-mirror>`;
    }
  }

  listen(root: HTMLElement): void {
    // These listen on the way down, because not all of the editor's events bubble.
    const on = (type: string, handle: (target: EventTarget | null) => void): void =>
      root.addEventListener(type, ({ target }) => handle(target), { capture: true });
    on("open", (editor) => isEditor(editor) && this.#open.set(editor, editor.value));
    on("change", (editor) => isEditor(editor) && void this.#finish(editor));
    // Foundry sends `change` just after this, but only if the text has changed.
    on("save", (editor) => isEditor(editor) && window.setTimeout(() => this.#open.has(editor) && this.#finish(editor)));
    root.addEventListener("change", (event) => this.#onReveal(event), { capture: true });
    for (const type of ["click", "change"]) on(type, (target) => isElement(target) && this.#onControlUsed(target));
  }

  /** Foundry's own handler updates the field by its path, which would replace a whole list with one of its entries. */
  #onReveal(event: Event): void {
    const { target } = event;
    const editor = isElement(target) ? target.closest("prose-mirror") : null;
    if (!isEditor(editor) || !isSecretBlock(target)) return;
    event.stopPropagation();
    void this.#save(editor.name, target.toggleRevealed(this.#stored(editor.name)));
  }

  /** The other controls of a part that is held back would seem dead, so using one of them ends the editing. */
  #onControlUsed(target: HTMLElement): void {
    if (!target.closest("button, input, select")) return;
    for (const editor of this.#open.keys()) {
      if (!editor.contains(target) && editor.closest(PART)?.contains(target)) void this.#finish(editor);
    }
  }

  /**
   * Replacing a part would close its editor and lose what was typed. Such a part is taken out of those about to be
   * shown, and only its closed editors are brought up to date.
   */
  holdBack(parts: Record<string, HTMLElement>): void {
    for (const editor of this.#open.keys()) {
      const held = editor.closest<HTMLElement>(PART);
      if (!held || !editor.isConnected || !this.#sheet.isEditable) this.#open.delete(editor);
      else {
        const id = held.dataset.applicationPart ?? "";
        for (const other of held.querySelectorAll("prose-mirror")) {
          const next = parts[id]?.querySelector(`prose-mirror[name="${other.getAttribute("name")}"]`);
          if (next && isEditor(other) && !this.#open.has(other)) other.replaceWith(next);
        }
        Reflect.deleteProperty(parts, id);
      }
    }
  }

  /** Saves every open editor, and lets the next render replace it. */
  async finishAll(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((editor) => this.#finish(editor)));
  }

  async #finish(editor: Editor): Promise<void> {
    const { name, value } = editor;
    const form = editor.closest("form");
    const hasChanged = value !== this.#open.get(editor);
    this.#open.delete(editor);
    if (hasChanged) await this.#save(name, value);
    await this.#sheet.render();
    // Closing an editor removes what had the focus, so a keyboard user would be sent back to the top of the page.
    if (form?.ownerDocument.activeElement !== form?.ownerDocument.body) return;
    form?.querySelector<HTMLElement>(`prose-mirror[name="${name}"] button.toggle`)?.focus({ preventScroll: true });
  }

  #stored(name: string): string {
    const { document } = this.#sheet;
    const path = pathOf(document._source, name) ?? name;
    return String(pendingChanges(document)[path] ?? foundry.utils.getProperty(document._source, path) ?? "");
  }

  #save(name: string, html: string): Promise<void> {
    const { document } = this.#sheet;
    return this.#fields.inOrder(() =>
      attempt(async () => {
        await migrateDocument(document);
        await saveEdits(document, { [name]: html });
      }),
    );
  }
}

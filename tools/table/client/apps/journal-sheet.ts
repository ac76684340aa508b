import type { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { ask } from "./ask.ts";
import { DocumentSheetV2, type SheetOptions } from "./document-sheet.ts";
import { el, formGroup, iconButton, parseHTML, textButton, type Child } from "./dom.ts";
import { textOf } from "./entries.ts";
import { redraw } from "./panel.ts";
import { TextEditor } from "./text-editor.ts";
import { t } from "./text.ts";
import type { RenderContext, RenderOptions } from "./types.ts";

export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: 2,
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 860, height: 680 },
  };

  #pageId: string | undefined;

  override get title(): string {
    return this.document.name;
  }

  get #pages(): JournalEntryPage[] {
    return this.document.pages.contents.sort((a, b) => a.sort - b.sort);
  }

  get #page(): JournalEntryPage | undefined {
    return this.document.pages.get(this.#pageId) ?? this.#pages[0];
  }

  override async _renderHTML(_context: RenderContext, options: RenderOptions & { pageId?: string }): Promise<Child[]> {
    this.#pageId = options.pageId ?? this.#pageId;
    const shown = this.#page;
    const links = this.#pages.map((page) =>
      el(
        "button",
        { type: "button", "data-action": "show", "data-page-id": page.id, "aria-current": page === shown && "page" },
        page.name,
      ),
    );
    const add = this.isEditable && textButton("plus", t("Journal.Add"), { "data-action": "add" });
    return [
      el("nav", { class: "toc scrollable", "aria-label": `${t("Journal.Pages")}: ${this.title}` }, ...links, add),
      shown ? await this.#article(shown) : el("p", { class: "empty" }, t("Empty")),
    ];
  }

  async #article(page: JournalEntryPage): Promise<HTMLElement> {
    const src = textOf(page, "src");
    const text = await TextEditor.enrichHTML(textOf(page, "text.content"), { secrets: page.isOwner });
    const edit = this.isEditable && iconButton("pen", t("Journal.Edit"), { "data-action": "edit" });
    return el(
      "article",
      { class: "journal-entry-page", tabindex: 0, "data-page-id": page.id },
      el("header", { class: "journal-page-header" }, el("h1", {}, page.name), edit),
      el("section", { class: "journal-page-content" }, src && el("img", { src, alt: page.name }), parseHTML(text)),
    );
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }

  /** Readers still need the list of pages. */
  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const link of this.element.querySelectorAll(".toc button")) link.removeAttribute("disabled");
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action === "add") void this.#edit();
    if (dataset.action === "edit") void this.#edit(this.#page);
    if (dataset.action !== "show") return;
    this.#pageId = dataset.pageId;
    void this.render();
  }

  async #edit(page?: JournalEntryPage): Promise<void> {
    const fields = [
      formGroup(
        t("Name"),
        el("input", { type: "text", name: "name", value: page?.name ?? this.title, required: true }),
      ),
      formGroup(t("Journal.Html"), el("textarea", { name: "content", rows: 14 }, textOf(page, "text.content"))),
    ];
    const answer = await ask(t(page ? "Journal.Edit" : "Journal.Add"), t("Save"), fields, 640);
    if (!answer) return;
    const data = { name: answer.name, text: { content: answer.content } };
    if (page) await page.update(data);
    else {
      const sort = (this.#pages.at(-1)?.sort ?? 0) + 1;
      const [created] = await this.document.createEmbeddedDocuments("JournalEntryPage", [
        { ...data, type: "text", sort },
      ]);
      this.#pageId = created?.id ?? undefined;
    }
    await this.render();
  }
}

import { asData } from "../../common/objects.ts";
import { ownershipDialog } from "../apps/document-dialogs.ts";
import { el, iconButton, textButton, type Child } from "../apps/dom.ts";
import { textOf } from "../apps/entries.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { t } from "../apps/text.ts";
import type { ApplicationOptions, RenderOptions } from "../apps/types.ts";
import { configOf } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { WorldCollection } from "../documents/world-collections.ts";
import { importEntry } from "./compendium.ts";
import { entryList, toRow, type Row } from "./entry-list.ts";
import { SidebarTab } from "./tab.ts";

/** An update that touches none of these leaves the list alone. Foundry's `renderUpdateKeys`, and a scene's `active`. */
const RENDER_UPDATE_KEYS = ["name", "img", "ownership", "sort", "folder", "active"];

abstract class DocumentDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: ApplicationOptions = { classes: ["directory"] };

  abstract readonly collection: WorldCollection<Document>;

  get documentName(): string {
    return this.collection.documentName;
  }

  draw(): Child[] {
    const { documentName } = this;
    const rowOf = (entry: Document): Row => toRow(entry._source, entry.uuid);
    const rows = this.collection.filter((entry) => entry.visible).map(rowOf);
    const folders = game.folders.filter((folder) => textOf(folder, "type") === documentName).map(rowOf);
    const label = t("Create", { type: t(`Document.${documentName}`) });
    return [
      this.header(game.user.isGM && textButton("plus", label, { class: "create-entry", "data-action": "createEntry" })),
      entryList(documentName, rows, folders, (row) => (game.user.isGM ? this.controls(row) : [])),
      el("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  controls(row: Row): Child[] {
    return [
      this.mainControl(row),
      iconButton("trash", t("Delete", { name: row.name }), { "data-action": "deleteEntry" }),
    ];
  }

  mainControl({ name }: Row): Child {
    return iconButton("user-lock", t("Ownership.Title", { name }), { "data-action": "ownership" });
  }

  override _canRender({ renderContext, renderData }: RenderOptions): false | undefined {
    if (renderContext !== `update${this.documentName}` || !Array.isArray(renderData)) return undefined;
    return renderData.some((changes) => RENDER_UPDATE_KEYS.some((key) => key in asData(changes))) ? undefined : false;
  }

  override _onFirstRender(): void {
    this.collection.apps.push(this);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (!game.user.isGM || type !== this.documentName) return;
    const entry = await fromUuid(String(uuid));
    if (entry?.pack && !entry.parent) await importEntry(entry.pack, `${entry.id}`);
  }

  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const { action } = target.dataset;
    const id = target.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId;
    const entry = this.collection.get(id);
    if (action === "createEntry") void configOf(this.documentName).documentClass.createDialog();
    if (action === "activateScene") void game.scenes.get(id)?.activate();
    if (action === "deleteEntry") void entry?.deleteDialog();
    if (action === "ownership" && entry) void ownershipDialog(entry);
  }
}

export class ActorDirectory extends DocumentDirectory {
  readonly collection = game.actors;
}

export class ItemDirectory extends DocumentDirectory {
  readonly collection = game.items;
}

export class JournalDirectory extends DocumentDirectory {
  readonly collection = game.journal;
}

export class SceneDirectory extends DocumentDirectory {
  readonly collection = game.scenes;

  override mainControl({ id, name }: Row): Child {
    if (game.scenes.get(id)?.active) return el("span", { class: "tag" }, t("Scene.Active"));
    return iconButton("bullseye", t("Scene.Activate", { name }), { "data-action": "activateScene" });
  }
}

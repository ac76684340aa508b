import type { Data } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { lacks } from "../core/version.ts";
import { Actor } from "../documents/actor.ts";
import { Item } from "../documents/item.ts";
import type { TokenDocument } from "../documents/token.ts";
import { DocumentSheetV2, type SheetOptions } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { setDragData } from "./entries.ts";
import { TextEditor } from "./text-editor.ts";
import type { RenderContext, RenderOptions } from "./types.ts";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const handle of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      handle.draggable = canDrag;
      handle.ondragstart = canDrag ? (event) => void this._onDragStart(event) : null;
    }
    const canDrop = this._canDragDrop("");
    this.element.ondragover = canDrop ? (event) => (event.preventDefault(), this._onDragOver(event)) : null;
    this.element.ondrop = canDrop ? (event) => (event.preventDefault(), void this._onDrop(event)) : null;
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get(closest(event, ".draggable")?.dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data: Data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    if (data.type === "Item") return this._onDropItem(event, await Item.fromDropData(data));
    if (data.type === "Actor") return this._onDropActor(event, await Actor.fromDropData(data));
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.get(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  _onSortItem(_event: DragEvent, _item: Item): Promise<unknown[]> | undefined {
    throw lacks("Foundry's own sorting of a sheet's items");
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

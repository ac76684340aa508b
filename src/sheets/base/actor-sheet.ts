import { attempt, Refusal } from "../../platform/refusal.ts";
import { SystemSheetMixin } from "./document-sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

/** The base of every actor's sheet. */
export abstract class SystemActorSheet extends SystemSheetMixin(HandlebarsApplicationMixin(ActorSheetV2)) {
  override get title(): string {
    return this.actor.token?.name ?? this.actor.name;
  }

  /** A sheet whose actor has just been hidden from this user closes. Foundry would leave it open, and warn. */
  protected override _canRender(options: object): false | undefined {
    if (!this.rendered || this.isVisible) return super._canRender(options) === false ? false : undefined;
    void this.close();
    return false;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!this.isEditable) return null;
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    await attempt(() => this.takeItem(item, () => super._onDropItem(event, item)));
    return null;
  }

  /** Takes an item dropped from elsewhere, or refuses it. `copyIn` is Foundry's own way to add it. */
  protected async takeItem(item: Item.Implementation, _copyIn: () => Promise<unknown>): Promise<unknown> {
    throw new Refusal("FL.Refusal.doesNotFit", { item: item.name, name: this.actor.name });
  }
}

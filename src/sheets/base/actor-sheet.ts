import { deleteAfterAsking } from "../../dialogs/confirm.ts";
import { dragRolls } from "../../platform/hotbar.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Actions } from "../../ui/actions.ts";
import type { Section } from "./section.ts";
import { SheetBody } from "./sheet-body.ts";

/** What all actor sheets share: play and edit modes, tabs, sections and lists of items. */
export class ActorSheetBody extends SheetBody<Actor.Implementation> {
  /** Each is labelled by `FL.Tab.<id>`. */
  protected readonly tabIds: readonly string[] = [];
  protected readonly sections: readonly Section[] = [];
  /** The types of item that may be dropped on it, beyond those that a section takes. */
  protected readonly itemTypes: readonly string[] = [];
  protected editing = false;
  #tab: string | undefined;

  get actor(): Actor.Implementation {
    return this.document;
  }

  protected override actions(): Actions {
    const ofSections = this.sections.flatMap((section) => Object.entries(section.actions?.(this) ?? {}));
    return {
      ...super.actions(),
      ...Object.fromEntries(ofSections),
      showTab: (button) => {
        this.#tab = button.dataset.tabId;
        return this.render();
      },
      toggleEditing: () => {
        this.editing = !this.editing;
        return this.render();
      },
      addItem: (button) => this.#addItem(button.dataset.type),
      openItem: (button) => this.itemOf(button).sheet?.render(true),
      deleteItem: (button) => deleteAfterAsking(this.itemOf(button)),
    };
  }

  override async context(): Promise<object> {
    const tab = this.#tab ?? this.tabIds[0];
    return Object.assign(await super.context(), ...this.sections.map((section) => section.view(this.actor)), {
      editing: this.editing && this.isEditable,
      tab,
      tabList: this.tabIds.map((id) => ({ id, label: t(`FL.Tab.${id}`), active: id === tab })),
    });
  }

  override listen(root: HTMLElement): void {
    super.listen(root);
    for (const section of this.sections) section.listen?.(this, root);
    dragRolls(root, this.actor);
  }

  /** Takes an item dropped from elsewhere, or refuses it. `addAsItIs` is Foundry's own way to copy it in. */
  async dropItem(item: Item.Implementation, addAsItIs: () => Promise<unknown>): Promise<unknown> {
    for (const section of this.sections) if (await section.drop?.(this.actor, item)) return;
    if (this.itemTypes.includes(item.type)) return addAsItIs();
    throw new Refusal("FL.Refusal.doesNotFit", { item: item.name, name: this.actor.name });
  }

  async dropActor(_actor: Actor.Implementation): Promise<void> {}

  itemOf(button: HTMLElement): Item.Implementation {
    const item = this.actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    if (!item) throw new Refusal("FL.Refusal.itemGone");
    return item;
  }

  async #addItem(wanted: string | undefined): Promise<void> {
    const type = Item.TYPES.find((known) => known === wanted);
    if (!type) return;
    await this.actor.createEmbeddedDocuments("Item", [{ type, name: t(`TYPES.Item.${type}`) }], { renderSheet: true });
  }
}

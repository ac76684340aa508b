import { iconButton, type Child } from "../apps/dom.ts";
import { textOf } from "../apps/entries.ts";
import { notifications } from "../apps/notifications.ts";
import { Panel } from "../apps/panel.ts";
import { t } from "../apps/text.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import { game } from "../core/game.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { entryList, toRow } from "./entry-list.ts";

export async function importEntry(packId: string, id: string): Promise<void> {
  const pack = game.packs.get(packId);
  const imported = pack && (await game.collections.get(pack.documentName)?.importFromCompendium(pack, id));
  if (imported) notifications.success("TABLE.UI.Pack.Imported", { format: { name: textOf(imported, "name") } });
}

/** The window that lists one pack. */
export class Compendium extends Panel {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 350, height: 560, top: 90, left: 110 },
  };

  readonly collection: CompendiumCollection;

  constructor(collection: CompendiumCollection) {
    super({ id: `compendium-${collection.collection.replace(".", "_")}`, window: { title: collection.title } });
    this.collection = collection;
  }

  draw(): Child[] {
    const { index, folders, documentName } = this.collection;
    const rows = index.map((entry) => toRow(entry, textOf(entry, "uuid")));
    return [
      entryList(
        documentName,
        rows,
        folders.map((folder) => toRow(folder, "")),
        ({ name }) => [
          game.user.isGM && iconButton("download", t("Pack.Import", { name }), { "data-action": "importEntry" }),
        ],
      ),
    ];
  }

  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const id = target.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId;
    if (id && target.dataset.action === "importEntry") void importEntry(this.collection.collection, id);
  }
}

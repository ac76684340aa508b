import { asList, getProperty, type Data } from "../../common/objects.ts";
import { el, icon, type Child } from "../apps/dom.ts";
import { ICONS, textOf } from "../apps/entries.ts";
import { byName, localize } from "../apps/text.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import { game } from "../core/game.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { Compendium } from "./compendium.ts";
import { directoryList, folderItem } from "./entry-list.ts";
import { SidebarTab } from "./tab.ts";

function packItem(pack: CompendiumCollection): HTMLElement {
  return el(
    "li",
    { class: "directory-item entry compendium", "data-pack": pack.collection, "data-action": "activateEntry" },
    icon(ICONS[pack.documentName] ?? "book"),
    el("button", { type: "button", class: "entry-name" }, localize(pack.title)),
  );
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: ApplicationOptions = { classes: ["directory"] };

  readonly #windows = new Map<CompendiumCollection, Compendium>();

  draw(): Child[] {
    const packs = game.packs
      .filter((pack) => pack.visible)
      .sort((a, b) => byName({ name: a.title }, { name: b.title }));
    const loose = new Set(packs);
    const branch = (folder: Data): HTMLElement[] => {
      const names = [folder.packs].flat();
      const own = packs.filter((pack) => names.includes(pack.metadata.name) && loose.delete(pack));
      const children = [...asList(folder.folders).flatMap(branch), ...own.map(packItem)];
      return [folderItem({ name: textOf(folder, "name"), children }) || []].flat();
    };
    const folders = asList(getProperty(game.system, "packFolders")).flatMap(branch);
    return [this.header(), directoryList([...folders, ...[...loose].map(packItem)])];
  }

  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const pack = game.packs.get(target.dataset.pack);
    if (!pack) return;
    const app = this.#windows.get(pack) ?? new Compendium(pack);
    this.#windows.set(pack, app);
    void app.render({ force: true });
  }
}

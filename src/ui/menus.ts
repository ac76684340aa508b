/** Adds entries for our windows to Foundry's settings menu and sidebar directories. */
import { t } from "../platform/i18n.ts";
import { attempt } from "../platform/refusal.ts";
import { SYSTEM_ID } from "../platform/system.ts";

export interface MenuEntry {
  /** Also names its strings: `FL.Setting.<id>.name`, `.label` and `.hint`. */
  id: string;
  /** A Font Awesome class. */
  icon: string;
  open: () => unknown;
}

/** Foundry wants a window class for a settings menu, and only ever constructs and renders it. */
export function registerMenu({ id, icon, open }: MenuEntry, { restricted = true } = {}): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  }
  const key = `FL.Setting.${id}`;
  game.settings.registerMenu(SYSTEM_ID, id, {
    name: `${key}.name`,
    label: `${key}.label`,
    hint: `${key}.hint`,
    icon: `fa-solid ${icon}`,
    type: Opener,
    restricted,
  });
}

/** A row of our own under the directory's header, whose markup and spare room differ between builds and users. */
function buttonRow(directory: HTMLElement): Element {
  const known = directory.querySelector(".fl-directory-buttons");
  if (known) return known;
  const row = Object.assign(directory.ownerDocument.createElement("div"), { className: "fl-directory-buttons" });
  (directory.querySelector(":scope > header") ?? directory).append(row);
  return row;
}

/** For a directory's render hook. A partial render keeps the header, so the button may be there already. */
export function addDirectoryButton(
  directory: HTMLElement,
  { id, icon, open }: MenuEntry,
  labelKey = `FL.Setting.${id}.label`,
): void {
  if (directory.querySelector(`[data-fl-opens="${id}"]`)) return;
  const { ownerDocument } = directory;
  const button = Object.assign(ownerDocument.createElement("button"), { type: "button" });
  button.dataset.flOpens = id;
  const glyph = Object.assign(ownerDocument.createElement("i"), { className: `fa-solid ${icon}`, inert: true });
  button.append(glyph, t(labelKey));
  button.addEventListener("click", () => void attempt(open));
  buttonRow(directory).append(button);
}

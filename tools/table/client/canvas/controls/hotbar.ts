import { Panel } from "../../apps/panel.ts";
import { closest, el } from "../../apps/dom.ts";
import { TextEditor } from "../../apps/text-editor.ts";
import type { ApplicationOptions } from "../../apps/types.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { i18n } from "../../core/i18n.ts";
import type { Document } from "../../documents/document.ts";
import { Macro } from "../../documents/macro.ts";
import { fromUuid } from "../../documents/uuid.ts";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot]);
const slotOf = (event: Event): number => Number(closest(event, "[data-slot]")?.dataset.slot);

/** Returns whether the slot held a macro. */
export function executeSlot(slot: number): boolean {
  const macro = macroIn(slot);
  void macro?.execute();
  return macro !== undefined;
}

function slotButton(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const label = macro?.name ?? i18n.format("TABLE.Canvas.EmptySlot", { slot });
  const button = el(
    "button",
    {
      type: "button",
      "data-action": "execute",
      "aria-label": label,
      "data-tooltip-text": macro?.name,
      tabindex: macro ? 0 : -1,
    },
    macro?.img && el("img", { class: "slot-icon", src: macro.img, alt: "", draggable: "false" }),
    el("span", { class: "key" }, String(slot % 10)),
  );
  return el("li", { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot }, button);
}

/** Anything that is not a macro, and that no system claims, becomes a macro that opens it. */
async function macroFor(document: Document): Promise<Macro | undefined> {
  if (document instanceof Macro) return document.pack ? Macro.create(document.toObject()) : document;
  const command = `await foundry.applications.ui.Hotbar.toggleDocumentSheet(${JSON.stringify(document.uuid)});`;
  return Macro.create({ name: i18n.format("TABLE.Canvas.Show", { name: document.name }), type: "script", command });
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { execute: (event) => executeSlot(slotOf(event)) },
  };

  static async toggleDocumentSheet(uuid: string): Promise<void> {
    await (await fromUuid(uuid))?.sheet?.render({ force: true });
  }

  draw(): HTMLElement[] {
    return [el("menu", { id: "action-bar" }, ...SLOTS.map(slotButton))];
  }

  override _onFirstRender(): void {
    this.element.ariaLabel = i18n.localize("TABLE.Canvas.Hotbar");
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => void this.render());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
    this.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (macroIn(slotOf(event))) void game.user.assignHotbarMacro(null, slotOf(event));
    });
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const slot = slotOf(event);
    const data = TextEditor.getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    const macro = dropped && (await macroFor(dropped));
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}

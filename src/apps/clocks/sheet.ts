import { setClock, undoEntry } from "../../actions/clocks/move-clock.ts";
import { ClockData } from "../../data/actor/clock.ts";
import { setEffects } from "../../data/trigger-effects.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../base/actions.ts";
import { SystemActorSheet, type SheetOptions } from "../base/actor-sheet.ts";
import { dataOf } from "../base/data-of.ts";
import { Fields, type Edits } from "../base/fields.ts";
import { saveEdits } from "../base/save-edits.ts";
import { useControl } from "./controls.ts";

const EFFECT = "gatilho.";

export class ClockSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 500 } };
  static override PARTS = { main: { template: templatePath("sheets/clock") } };

  protected override readonly fields = new Fields({ save: (edits) => this.#save(edits), redraw: () => this.render() });

  get #clock(): ClockData {
    return dataOf(this.actor, ClockData);
  }

  async #save(edits: Edits): Promise<void> {
    const entries = Object.entries(edits);
    const effects = entries.flatMap(([name, value]) =>
      name.startsWith(EFFECT) ? [[name.slice(EFFECT.length), value]] : [],
    );
    await saveEdits(this.actor, Object.fromEntries(entries.filter(([name]) => !name.startsWith(EFFECT))));
    if (effects.length) await setEffects(this.#clock, Object.fromEntries(effects));
  }

  protected async view(): Promise<object> {
    const { sheetView } = await import("./sheet-view.ts");
    return sheetView(this.#clock, { editable: this.isEditable, editing: this.editing });
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      useControl: (button) => useControl(this.#clock, button.dataset.control),
      setClock: (wedge) => setClock(this.#clock, Number(wedge.dataset.to)),
      undoEntry: (button) => undoEntry(this.#clock, button.dataset.entry ?? ""),
      placeClock: async () => (await import("../../canvas/place-token.ts")).placeToken(this.actor),
    };
  }
}

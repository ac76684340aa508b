import { setClock, undoEntry } from "../../actions/clocks/move-clock.ts";
import { placeToken } from "../../canvas/place-token.ts";
import { ClockData } from "../../data/actor/clock.ts";
import { setEffects } from "../../data/trigger-effects.ts";
import type { Actions } from "../base/actions.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { dataOf } from "../base/data-of.ts";
import type { Edits } from "../base/fields.ts";
import { useControl } from "./controls.ts";
import { sheetView } from "./sheet-view.ts";

const EFFECT = "gatilho.";

export class ClockSheet extends ActorSheetBody {
  get #clock(): ClockData {
    return dataOf(this.actor, ClockData);
  }

  protected override async save(edits: Edits): Promise<void> {
    const entries = Object.entries(edits);
    const effects = entries.flatMap(([name, value]) =>
      name.startsWith(EFFECT) ? [[name.slice(EFFECT.length), value]] : [],
    );
    await super.save(Object.fromEntries(entries.filter(([name]) => !name.startsWith(EFFECT))));
    if (effects.length) await setEffects(this.#clock, Object.fromEntries(effects));
  }

  protected override async view(): Promise<object> {
    return sheetView(this.#clock, { editable: this.isEditable, editing: this.editing });
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      useControl: (button) => useControl(this.#clock, button.dataset.control),
      setClock: (wedge) => setClock(this.#clock, Number(wedge.dataset.to)),
      undoEntry: (button) => undoEntry(this.#clock, button.dataset.entry ?? ""),
      placeClock: () => placeToken(this.actor),
    };
  }
}

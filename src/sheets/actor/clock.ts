import { useControl } from "../../actions/clocks/use-control.ts";
import { placeToken } from "../../canvas/place-token.ts";
import { ClockData } from "../../data/actor/clock.ts";
import { setEffects } from "../../data/actor/trigger-effects.ts";
import { dataOf } from "../../data/data-of.ts";
import { setClock, undoEntry } from "../../play/clocks/move-clock.ts";
import type { Actions } from "../../ui/actions.ts";
import type { Edits } from "../../ui/fields.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { sheetView } from "./clock-view.ts";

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

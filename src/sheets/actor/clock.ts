import { useControl } from "../../actions/clocks/use-control.ts";
import { placeToken } from "../../canvas/place-token.ts";
import { ClockData } from "../../data/actor/clock.ts";
import { setEffects } from "../../data/actor/trigger-effects.ts";
import { dataOf } from "../../data/data-of.ts";
import { setClock, undoEntry } from "../../play/clocks/move-clock.ts";
import type { Edits } from "../../ui/fields.ts";
import { SystemActorSheet } from "../base/actor-sheet.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { clockView, type ClockView } from "./clock-view.ts";

/** A control named with this prefix edits the gatilho's effects, which are stored where only a GM can write. */
const EFFECT = "gatilho.";

export class ClockSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl-stacked"],
    position: { width: 500 },
    actions: sheetActions<ClockSheet>({
      useControl(_event, { dataset }) {
        return useControl(this.#clock, dataset.control);
      },
      setClock(_event, { dataset }) {
        return setClock(this.#clock, Number(dataset.to));
      },
      undoEntry(_event, { dataset }) {
        return undoEntry(this.#clock, dataset.entry ?? "");
      },
      placeClock() {
        return placeToken(this.actor);
      },
    }),
  };
  static override PARTS = {
    header: part("actor/clock-header"),
    settings: part("actor/clock-settings"),
    description: part("description"),
    details: part("actor/clock-details"),
  };

  protected override editing = false;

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

  protected override async view(): Promise<SheetView & ClockView> {
    const clock = clockView(this.#clock, { editable: this.isEditable, editing: this.editing });
    return { ...(await super.view()), descriptionLabel: "FL.Common.publicText", ...clock };
  }
}

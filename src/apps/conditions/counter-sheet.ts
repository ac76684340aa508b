import { placeToken } from "../../canvas/place-token.ts";
import { CounterData } from "../../data/actor/counter.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../base/actions.ts";
import { SystemActorSheet, type SheetOptions } from "../base/actor-sheet.ts";
import { dataOf } from "../base/data-of.ts";
import { choose } from "../choices.ts";
import { standingCounterView } from "./counter-view.ts";
import { dieOptions } from "./editor.ts";

export class CounterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 440 } };
  static override PARTS = { main: { template: templatePath("sheets/counter") } };

  protected override editing = true;

  protected view(): object {
    const counter = dataOf(this.actor, CounterData);
    return {
      counter: standingCounterView(counter),
      dice: choose(dieOptions(), counter.ended ? "" : counter.die),
      inWorld: !this.actor.pack,
    };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      roll: async () => (await import("../../actions/turns/run-turn.ts")).runTurn(this.actor),
      place: () => placeToken(this.actor),
    };
  }
}

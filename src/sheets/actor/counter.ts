import { runTurn } from "../../actions/conditions/run-turn.ts";
import { placeToken } from "../../canvas/place-token.ts";
import { CounterData } from "../../data/actor/counter.ts";
import { dataOf } from "../../data/data-of.ts";
import { type Choice, choose } from "../../ui/choices.ts";
import { dieOptions } from "../../ui/condition-editor.ts";
import { standingCounterView, type StandingCounterView } from "../../ui/counter.ts";
import { SystemActorSheet } from "../base/actor-sheet.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";

interface CounterSheetView extends SheetView {
  counter: StandingCounterView;
  dice: Choice[];
  inWorld: boolean;
}

export class CounterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl-stacked"],
    position: { width: 440 },
    actions: sheetActions<CounterSheet>({
      roll() {
        return runTurn(this.actor);
      },
      place() {
        return placeToken(this.actor);
      },
    }),
  };
  static override PARTS = {
    header: part("actor/counter-header"),
    details: part("actor/counter-details"),
    description: part("description"),
    footer: part("actor/counter-footer"),
  };

  protected override async view(): Promise<CounterSheetView> {
    const counter = dataOf(this.actor, CounterData);
    return {
      ...(await super.view()),
      counter: standingCounterView(counter),
      dice: choose(dieOptions(), counter.ended ? "" : counter.die),
      inWorld: !this.actor.pack,
    };
  }
}

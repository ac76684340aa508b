import { runTurn } from "../../actions/conditions/run-turn.ts";
import { placeToken } from "../../canvas/place-token.ts";
import { CounterData } from "../../data/actor/counter.ts";
import { dataOf } from "../../data/data-of.ts";
import type { Actions } from "../../ui/actions.ts";
import { choose } from "../../ui/choices.ts";
import { dieOptions } from "../../ui/condition-editor.ts";
import { standingCounterView } from "../../ui/counter.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";

export class CounterSheet extends ActorSheetBody {
  protected override editing = true;

  protected override view(): object {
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
      roll: () => runTurn(this.actor),
      place: () => placeToken(this.actor),
    };
  }
}

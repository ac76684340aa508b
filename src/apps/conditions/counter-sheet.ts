import { runTurn } from "../../actions/turns/run-turn.ts";
import { placeToken } from "../../canvas/place-token.ts";
import { CounterData } from "../../data/actor/counter.ts";
import type { Actions } from "../base/actions.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { dataOf } from "../base/data-of.ts";
import { choose } from "../choices.ts";
import { standingCounterView } from "./counter-view.ts";
import { dieOptions } from "./editor.ts";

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

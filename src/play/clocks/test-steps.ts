import { appliedClockMove, linkedTestOf, pendingClockMove } from "../../cards/clock-links.ts";
import { isFromHiddenActor } from "../../cards/hidden-actors.ts";
import { cardOf, type Step } from "../../cards/registry.ts";
import { mayVoid } from "../../cards/request-state.ts";
import type { ClockData } from "../../data/actor/clock.ts";
import { isTest, type RulingCard, type TestCard } from "../../data/message/roll-request.ts";
import { Refusal } from "../../platform/refusal.ts";
import { moveClockOnce, undoClockMove } from "./move-clock.ts";

function stepOn(clock: ClockData, change: () => Promise<unknown>): Step[] {
  return [{ changes: clock.parent, run: () => change().then(() => undefined) }];
}

export function testSteps(test: TestCard): Step[] {
  const owed = pendingClockMove(test);
  if (!owed) return [];
  // Players can read a clock's history.
  const name = test.parent.whisper.length || isFromHiddenActor(test.parent) ? "" : test.actor.name;
  return stepOn(owed.clock, () => moveClockOnce(owed.clock, owed.ref, owed.segments, { by: "test", name }));
}

export function rulingSteps(ruling: RulingCard): Step[] {
  const test = cardOf(game.messages.get(ruling.voids));
  if (!ruling.parent.author?.isGM && !(isTest(test) && mayVoid(test, ruling.parent.author))) {
    throw new Refusal("FL.Refusal.gmOnly");
  }
  const linked = isTest(test) ? linkedTestOf(test) : null;
  const moved = linked?.voided && appliedClockMove(linked);
  return moved ? stepOn(moved.clock, () => undoClockMove(moved.clock, linked.ref)) : [];
}

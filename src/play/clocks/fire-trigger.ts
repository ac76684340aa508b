import { audienceOf, post } from "../../cards/post.ts";
import { clockLog } from "../../data/actor/clock-log.ts";
import { type ClockData, clockOf } from "../../data/actor/clock.ts";
import { effectsOf, isTrusted } from "../../data/actor/trigger-effects.ts";
import { loggedChanges, nextTime } from "../../data/change-log.ts";
import { refTo } from "../../data/message/card.ts";
import { chainReceiptRef, TriggerCard } from "../../data/message/trigger.ts";
import { execute } from "../../platform/executor.ts";
import { derivedId } from "../../platform/ids.ts";
import { attempt } from "../../platform/refusal.ts";
import { completesClock } from "../../rules/durations/clock-count.ts";
import { changeClock, moveClockOnce, withClock } from "./move-clock.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Once for each completion, in the one GM tab that runs the gatilho. */
      "fratura-e-lua.clockCompleted": (clock: Actor.Implementation) => void;
    }
  }
}

/**
 * Queues a clock's gatilho if it is due. A clock has one job at a time, so chained clocks take turns, and the limit on
 * the laps that may wait also limits how many cards a chain can post.
 */
export function fireIfDue(actor: Actor.Implementation): void {
  const { id } = actor;
  if (!id || actor.pack || !clockOf(actor)?.isDue) return;
  execute(() => fireTrigger(id), { once: `trigger ${id}` });
}

/** Marks a completion as fired. Resolves to false if another tab did so first, as may happen during a takeover. */
function markFired(clock: ClockData, completion: number): Promise<boolean> {
  return withClock(clock, async (current) => {
    if (current.fired >= completion) return false;
    await changeClock(current, { type: "fired", completion, time: nextTime() });
    const changes = loggedChanges(clockLog(clockOf(current.parent) ?? current));
    return changes.filter((change) => change.type === "fired" && change.completion === completion).length === 1;
  });
}

/**
 * R21: the executor's job for a clock whose gatilho is due. The card and the chained move are safe to repeat. The
 * macro is not, so it runs last, after the completion is marked as fired.
 */
async function fireTrigger(id: string): Promise<void> {
  const clock = clockOf(game.actors.get(id));
  if (!clock?.isDue) return;
  const { parent, completions, kind, size, restarts } = clock;
  const effects = effectsOf(clock);
  const macro = game.macros.get(effects.macro);
  const runs = macro && isTrusted(macro);
  const next = clockOf(game.actors.get(effects.next));
  const chain = [...clock.chain, id];
  const loops = next && chain.includes(effects.next) && completesClock(next, next, effects.segments);

  const card = await post(
    TriggerCard,
    {
      actor: refTo(parent),
      kind,
      size,
      restarts,
      text: clock.trigger,
      macro: { outcome: effects.macro && (runs ? "ran" : macro ? "untrusted" : "gone"), name: macro?.name ?? "" },
      next: {
        outcome: effects.next && (loops ? "loop" : next ? "moved" : "gone"),
        uuid: next?.parent.uuid ?? "",
        segments: effects.segments,
      },
    },
    {
      id: derivedId(parent.uuid, "trigger", completions),
      audience: audienceOf(clock.visibility === "public" ? "public" : "gm"),
    },
  );
  if (card && next && !loops) {
    const cause = { by: "chain", name: parent.name, source: id, chain } as const;
    await attempt(() => moveClockOnce(next, chainReceiptRef(card), effects.segments, cause));
  }
  if (!(await markFired(clock, completions))) return;
  Hooks.callAll("fratura-e-lua.clockCompleted", parent);
  // The macro is not awaited, because it may open a dialog or wait for the queue that is running this job.
  if (runs) void attempt(() => macro.execute({ actor: parent }));
}

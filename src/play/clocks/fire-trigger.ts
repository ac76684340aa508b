import { audienceOf, post } from "../../cards/post.ts";
import { withEntry } from "../../data/actor/clock-history.ts";
import { type ClockData, clockOf, type ClockSource } from "../../data/actor/clock.ts";
import { effectsOf, isTrusted } from "../../data/actor/trigger-effects.ts";
import { refTo } from "../../data/message/card.ts";
import { TriggerCard } from "../../data/message/trigger.ts";
import { derivedId } from "../../platform/ids.ts";
import { attempt } from "../../platform/refusal.ts";
import { moveClockOnce, withClock } from "./move-clock.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Once for each completion, in the one GM tab that runs the gatilho. */
      "fratura-e-lua.clockCompleted": (clock: Actor.Implementation) => void;
    }
  }
}

/** What a clock stores as it starts again, with whatever it had carried. */
function restarted({ size, carried, completions, history }: ClockData): Partial<ClockSource> {
  const filled = Math.min(size, carried);
  return {
    filled,
    carried: carried - filled,
    completions: completions + Number(filled === size),
    history: withEntry(history, { by: "restart" }, 0, filled),
  };
}

/**
 * R21: the executor's job for a clock whose gatilho is due. The card and the chained move are safe to repeat. The
 * macro is not, so it runs last, after the completion is marked as fired.
 */
export async function fireTrigger(id: string): Promise<void> {
  const clock = clockOf(game.actors.get(id));
  if (!clock?.isDue) return;
  const { parent, completions, kind, size, restarts } = clock;
  const effects = effectsOf(clock);
  const macro = game.macros.get(effects.macro);
  const runs = macro && isTrusted(macro);
  const next = clockOf(game.actors.get(effects.next));
  const chain = [...clock.chain, id];
  const loops = next && chain.includes(effects.next) && next.filled + effects.segments >= next.size;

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
    await attempt(() => moveClockOnce(next, { message: card.parent, verb: "chain" }, effects.segments, cause));
  }
  await withClock(clock, (current) =>
    parent.update({ system: { fired: completions, ...(current.restarts && current.isFull && restarted(current)) } }),
  );
  Hooks.callAll("fratura-e-lua.clockCompleted", parent);
  // The macro is not awaited, because it may open a dialog or wait for the queue that is running this job.
  if (runs) void attempt(() => macro.execute({ actor: parent }));
}

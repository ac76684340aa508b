import type { CounterData } from "../data/actor/counter.ts";
import { t } from "../platform/i18n.ts";
import { durations } from "../rules/index.ts";
import { counterView } from "./condition.ts";

export function standingCounterView({ parent: actor, die, ended, paused, hidden }: CounterData): object {
  const duration = counterView(die || durations.COUNTER_DICE[0]);
  const states = Object.entries({ paused, hidden }).filter(([, holds]) => holds);
  return {
    name: actor.name,
    ended,
    duration: ended ? { ...duration, left: t("FL.Turn.ended") } : duration,
    effects: states.map(([state]) => t(`FL.Counter.state.${state}`)),
  };
}

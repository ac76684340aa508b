import type { CounterData } from "../data/actor/counter.ts";
import { t } from "../platform/i18n.ts";
import { durations } from "../rules/index.ts";
import { counterView, type DurationView } from "./condition.ts";

export interface StandingCounterView {
  name: string;
  ended: boolean;
  duration: DurationView;
  effects: string[];
}

export function standingCounterView({ parent: actor, die, ended, paused, hidden }: CounterData): StandingCounterView {
  const duration = counterView(die || durations.COUNTER_DICE[0]);
  const states = Object.entries({ paused, hidden }).filter(([, holds]) => holds);
  return {
    name: actor.name,
    ended,
    duration: ended ? { ...duration, left: t("FL.Turn.ended") } : duration,
    effects: states.map(([state]) => t(`FL.Counter.state.${state}`)),
  };
}

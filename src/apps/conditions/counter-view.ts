import { counterView } from "../../chat/views/condition.ts";
import type { CounterData } from "../../data/actor/counter.ts";
import { t } from "../../platform/i18n.ts";

export function standingCounterView({ parent: actor, die, ended, paused, hidden }: CounterData): object {
  const duration = counterView(die);
  const states = Object.entries({ paused, hidden }).filter(([, holds]) => holds);
  return {
    name: actor.name,
    ended,
    duration: ended ? { ...duration, left: t("FL.Turn.ended") } : duration,
    effects: states.map(([state]) => t(`FL.Counter.state.${state}`)),
  };
}

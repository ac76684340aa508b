import { allCounters } from "../data/actor/counter.ts";
import { conditionsOf, fightersInPlay } from "../data/actor/in-play.ts";
import { isConcealed } from "../data/actor/secrets.ts";
import { refTo } from "../data/message/card.ts";
import { byName, t } from "../platform/i18n.ts";
import { durationView, type DurationView } from "../ui/condition.ts";
import { standingCounterView, type StandingCounterView } from "../ui/counter.ts";

export interface CounterRow extends Partial<StandingCounterView> {
  /** The actor that the row opens: the counter itself, or whoever bears the condition. */
  uuid: string;
  key: string;
  name: string;
  duration: DurationView;
  opens: boolean;
  rolls?: boolean;
}

/** The counters and clocks of the conditions on every sheet that this user may open. */
function conditionCounters(): CounterRow[] {
  return fightersInPlay()
    .filter((actor) => actor.testUserPermission(game.user, "OBSERVER"))
    .flatMap((actor) =>
      conditionsOf(actor)
        .filter(({ duration }) => duration.type === "counter" || duration.type === "clock")
        .map(({ parent: item, duration }) => ({
          uuid: actor.uuid,
          key: item.uuid,
          name: t("FL.Counter.borne", { name: item.name, bearer: refTo(actor).name }),
          duration: durationView(duration),
          opens: true,
        })),
    );
}

/** The panel's rows for counters. `matches` tells whether a name passes its search. */
export function counterRows(matches: (name: string) => boolean): CounterRow[] {
  const standing = allCounters()
    .filter(({ parent: actor }) => game.user.isGM || !isConcealed(actor))
    .map((counter) => {
      const { uuid, name, visible } = counter.parent;
      const rolls = game.user.isGM && !counter.ended;
      return { ...standingCounterView(counter), uuid, name, key: uuid, opens: visible, rolls };
    });
  const counters = [...standing.sort(byName), ...conditionCounters().sort(byName)];
  return counters.filter(({ name }) => matches(name));
}

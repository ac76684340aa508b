import { beingsInPlay, conditionsOf, isConcealed } from "../../actions/conditions/bearers.ts";
import { createCounter } from "../../actions/conditions/create-counter.ts";
import { runTurn } from "../../actions/turns/run-turn.ts";
import { durationView } from "../../chat/views/condition.ts";
import { allCounters } from "../../data/actor/counter.ts";
import { refTo } from "../../data/message/card.ts";
import { byName, t } from "../../platform/i18n.ts";
import { actorOf, type PanelSection } from "../clocks/panel-sections.ts";
import { standingCounterView } from "./counter-view.ts";

/** A player reads the conditions of the sheets that they may open. */
function borneCounters(): { uuid: string; key: string; name: string; duration: object }[] {
  return beingsInPlay()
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

export const counterRows: PanelSection = {
  partial: "fl-counter-rows",
  view: (matches) => {
    const standing = allCounters()
      .filter(({ parent: actor }) => game.user.isGM || !isConcealed(actor))
      .map((counter) => {
        const { uuid, name, visible } = counter.parent;
        const rolls = game.user.isGM && !counter.ended;
        return { ...standingCounterView(counter), uuid, name, key: uuid, opens: visible, rolls };
      });
    const counters = [...standing.sort(byName), ...borneCounters().sort(byName)];
    return { counters: counters.filter(({ name }) => matches(name)), mayCreate: game.user.isGM };
  },
  actions: () => ({
    addCounter: async () => (await createCounter())?.sheet?.render(true),
    openCounter: (button) => actorOf(button).sheet?.render(true),
    rollCounter: (button) => runTurn(actorOf(button)),
  }),
};

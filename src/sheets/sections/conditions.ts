import { likelyPayer } from "../../actions/conditions/give.ts";
import { runTurn } from "../../actions/conditions/run-turn.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { combatOf, conditionsOf } from "../../data/actor/in-play.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { applyCondition } from "../../play/conditions/apply.ts";
import { postUpkeepOrder, upkeepOf } from "../../play/conditions/upkeep.ts";
import { conditionView } from "../../ui/condition.ts";
import type { Section } from "../base/section.ts";

function payerNote({ duration, payer }: ConditionData): string {
  if (duration.type !== "active") return "";
  const actor = findActor(payer);
  return actor ? t("FL.Upkeep.paidBy", { name: nameFor(refTo(actor)) }) : t("FL.Upkeep.noPayer");
}

export const conditionsSection: Section = {
  view: (actor) => ({
    conditions: conditionsOf(actor).map((condition) => {
      const { parent: item, description: text, duration, modifiers } = condition;
      return {
        id: item.id,
        payer: payerNote(condition),
        ...conditionView({ name: item.name, text, duration, modifiers }),
      };
    }),
    runsTurns: game.user.isGM && !luaFighterOf(actor) && !combatOf(actor),
    upkeep: upkeepOf(actor)
      .filter(({ bearer }) => bearer !== actor)
      .map(({ bearer, condition }) => ({
        uuid: condition.parent.uuid,
        text: t("FL.Upkeep.keeping", { name: condition.parent.name, bearer: nameFor(refTo(bearer)) }),
        cost: condition.duration.cost,
      })),
  }),
  actions: ({ actor }) => ({
    stopPaying: async ({ dataset }) => {
      const upkeep = upkeepOf(actor).find(({ condition }) => condition.parent.uuid === dataset.uuid);
      if (upkeep) await postUpkeepOrder("stop", actor, upkeep);
    },
    runTurn: () => runTurn(actor),
  }),
  drop: async (actor, item) => {
    const system: object = item.system;
    if (!(system instanceof ConditionData)) return false;
    await applyCondition(actor, system.spec, { img: item.img ?? "", payer: likelyPayer([actor])?.uuid });
    return true;
  },
};

import { luaFighterOf } from "../../data/actor/fighter.ts";
import { combatOf, conditionsOf } from "../../data/actor/in-play.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import type { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { upkeepOf } from "../../play/conditions/upkeep.ts";
import { conditionView, type ConditionView } from "../../ui/condition.ts";

function payerNote({ duration, payer }: ConditionData): string {
  if (duration.type !== "active") return "";
  const actor = findActor(payer);
  return actor ? t("FL.Upkeep.paidBy", { name: nameFor(refTo(actor)) }) : t("FL.Upkeep.noPayer");
}

/** What `fl-conditions` shows. */
export interface ConditionsView {
  conditions: (ConditionView & { id: string | null; payer: string })[];
  /** Outside combat, the GM passes a Dungeon Rift actor's turns by hand. */
  runsTurns: boolean;
  /** The conditions on others that this actor pays to keep. */
  upkeep: { uuid: string; text: string; cost: string }[];
}

export function conditionsView(actor: Actor.Implementation): ConditionsView {
  return {
    conditions: conditionsOf(actor).map((condition) => {
      const { parent: item, spec, duration, modifiers } = condition;
      return {
        id: item.id,
        payer: payerNote(condition),
        ...conditionView({ ...spec, duration, modifiers }),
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
  };
}

import { allReplies, firstCardOf } from "../../cards/replies.ts";
import { isDying, type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { typedModifier } from "../../data/message/addends.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { type DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import { receiptOf } from "../../data/receipts.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { prepareSkill } from "../../rolls/lua-roll.ts";
import { lua } from "../../rules/index.ts";
import { changeIn, changeOnce, undoOnce } from "../vitals.ts";
import { recordTry, rescueObstacles } from "./obstacles.ts";

export function requireLuaFighter(named: Pick<ActorRef, "uuid" | "name">): LuaFighterData {
  const fighter = luaFighterOf(requireActor(named));
  if (!fighter) throw new Refusal("FL.Dying.notLua", { name: named.name });
  return fighter;
}

export function requireDying(fallen: LuaFighterData): void {
  if (isDying(fallen)) return;
  throw new Refusal(fallen.dead ? "FL.Rescue.tooLate" : "FL.Rescue.notDying", { name: fallen.parent.name });
}

/** Only a GM's first answer to a request counts. */
function isOverruledAnswer(card: RescueCard): boolean {
  const request = firstCardOf(card);
  return request !== null && allReplies(request).find(({ parent }) => parent.author?.isGM)?.parent !== card.parent;
}

/**
 * L28: carries out a rescue. Only the faces and the typed modifier come from the card, and the rest from the sheets.
 */
export async function carryOutRescue(card: RescueCard): Promise<object | undefined> {
  const [rescuer, fallen] = [requireLuaFighter(card.actor), requireLuaFighter(card.fallen)];
  const ref = { message: card.parent, verb: "rescue" };
  const receipt = receiptOf(fallen, ref);
  if (receipt) return { healed: changeIn(receipt).vida };
  if (isOverruledAnswer(card)) return undefined;
  requireDying(fallen);
  const id = card.parent.id ?? "";
  const [obstacle] = rescueObstacles(rescuer, fallen, id).filter(
    (one) => one === "fallen" || !card.parent.author?.isGM,
  );
  if (obstacle)
    throw new Refusal(`FL.Rescue.obstacle.${obstacle}`, { name: card.actor.name, fallen: card.fallen.name });
  const modifier = typedModifier(card.roll.addends);
  const prepared = prepareSkill(rescuer, { skill: houseRules().lua.rescue.skill, modifier });
  const vida = lua.rescueHealing(luaScoreOf({ ...prepared, faces: card.roll.faces }).total, houseRules());
  await recordTry(rescuer, fallen, id);
  if (!vida) return undefined;
  const change = await changeOnce(requireLuaFighter(card.fallen), ref, (before) => lua.changeVitals(before, { vida }));
  return { healed: change?.vida ?? 0 };
}

/** Undoes a rescue: the fallen actor is back at 0 Vida, with the death window where it was. */
export async function undoRescue(order: DyingOrderCard): Promise<undefined> {
  if (!order.parent.author?.isGM) throw new Refusal("FL.Refusal.gmOnly");
  const first = firstCardOf(order);
  const rescue = first && [first, ...allReplies(first)].find((card) => card instanceof RescueCard && card.healed > 0);
  if (rescue instanceof RescueCard)
    await undoOnce(requireLuaFighter(rescue.fallen), { message: rescue.parent, verb: "rescue" });
}

import { allReplies, firstCardOf } from "../../chat/thread.ts";
import { isDying } from "../../chat/views/dying.ts";
import { luaBeingOf, type LuaBeing } from "../../data/actor/being.ts";
import { typedModifier } from "../../data/message/addends.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { RescueCard, type DyingOrderCard } from "../../data/message/dying-cards.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import { receiptOf } from "../../data/receipts.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { lua } from "../../rules/index.ts";
import { prepareSkill } from "../lua/roll.ts";
import { changeIn, changeOnce, undoOnce } from "../vitals.ts";
import { obstaclesTo, recordTry } from "./obstacles.ts";

export function requireLuaBeing(named: Pick<ActorRef, "uuid" | "name">): LuaBeing {
  const being = luaBeingOf(requireActor(named));
  if (!being) throw new Refusal("FL.Dying.notLua", { name: named.name });
  return being;
}

export function requireDying(fallen: LuaBeing): void {
  if (isDying(fallen)) return;
  throw new Refusal(fallen.dead ? "FL.Rescue.tooLate" : "FL.Rescue.notDying", { name: fallen.parent.name });
}

/** The first answer of a GM to a request stands. */
function isOverruledAnswer(card: RescueCard): boolean {
  const request = firstCardOf(card);
  return request !== null && allReplies(request).find(({ parent }) => parent.author?.isGM)?.parent !== card.parent;
}

/** L28. Of the card, only the faces and the modifier that the roller may type are believed. */
export async function carryOutRescue(card: RescueCard): Promise<object | undefined> {
  const [rescuer, fallen] = [requireLuaBeing(card.actor), requireLuaBeing(card.fallen)];
  const deed = { message: card.parent, verb: "rescue" };
  const receipt = receiptOf(fallen, deed);
  if (receipt) return { healed: changeIn(receipt).vida };
  if (isOverruledAnswer(card)) return undefined;
  requireDying(fallen);
  const id = card.parent.id ?? "";
  const [obstacle] = obstaclesTo(rescuer, fallen, id).filter((one) => one === "fallen" || !card.parent.author?.isGM);
  if (obstacle)
    throw new Refusal(`FL.Rescue.obstacle.${obstacle}`, { name: card.actor.name, fallen: card.fallen.name });
  const modifier = typedModifier(card.roll.addends);
  const prepared = prepareSkill(rescuer, { skill: houseRules().lua.rescue.skill, modifier });
  const vida = lua.rescueHealing(luaScoreOf({ ...prepared, faces: card.roll.faces }).total, houseRules());
  await recordTry(rescuer, fallen, id);
  if (!vida) return undefined;
  const change = await changeOnce(requireLuaBeing(card.fallen), deed, (before) => lua.changeVitals(before, { vida }));
  return { healed: change?.vida ?? 0 };
}

/** F7: the fallen are back at 0, with the window where it stood. */
export async function takeBackRescue(order: DyingOrderCard): Promise<undefined> {
  if (!order.parent.author?.isGM) throw new Refusal("FL.Refusal.gmOnly");
  const first = firstCardOf(order);
  const rescue = first && [first, ...allReplies(first)].find((card) => card instanceof RescueCard && card.healed > 0);
  if (rescue instanceof RescueCard)
    await undoOnce(requireLuaBeing(rescue.fallen), { message: rescue.parent, verb: "rescue" });
}

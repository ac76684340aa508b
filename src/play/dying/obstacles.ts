/** L28: what stands between a rescuer and the fallen. */
import { pendingCards } from "../../cards/pending.ts";
import { fallRecord } from "../../data/actor/fall-record.ts";
import { isDying, type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { combatOf, presentTokensOf, tokensOf } from "../../data/actor/in-play.ts";
import type { ActorRef, Card } from "../../data/message/card.ts";
import { RescueCard } from "../../data/message/dying-cards.ts";
import { distanceBetween } from "../../platform/grid.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { lua } from "../../rules/index.ts";

/**
 * In whole grid spaces. Null when the fallen has no token, as in a game played without a map. Once the fallen has one,
 * a rescuer with no token on that scene is not there.
 */
export function distanceToFallen(rescuer: LuaFighterData, fallen: LuaFighterData): number | null {
  const places = presentTokensOf(fallen.parent);
  const distances = tokensOf(rescuer.parent).flatMap((from) => places.flatMap((to) => distanceBetween(from, to) ?? []));
  return places.length ? Math.round(Math.min(...distances)) : null;
}

/** Outside combat, a round lasts until the next turn that the GM gives the fallen. */
function roundOf({ parent: actor, dyingTurns }: LuaFighterData): string {
  const combat = combatOf(actor);
  return combat ? `${combat.id} ${combat.round}` : `${fallRecord(actor).count} ${dyingTurns}`;
}

/** Records a try on the fallen actor, because a rescuer can delete their own cards. */
export async function recordTry(rescuer: LuaFighterData, fallen: LuaFighterData, card: string): Promise<void> {
  await fallen.parent.setFlag(SYSTEM_ID, "rescues", {
    [derivedId(rescuer.parent.uuid)]: { round: roundOf(fallen), card },
  });
}

/** Before a roll, tries that still wait for a GM count too. `card` is the try being judged, once it has one. */
export function rescueObstacles(
  rescuer: LuaFighterData,
  fallen: LuaFighterData,
  card = "",
): ReturnType<typeof lua.rescueObstacles> {
  const last = fallen.parent.getFlag(SYSTEM_ID, "rescues")?.[derivedId(rescuer.parent.uuid)];
  const isWaitingTry = (other: Card): boolean =>
    other instanceof RescueCard && other.actor.uuid === rescuer.parent.uuid && other.fallen.uuid === fallen.parent.uuid;
  const tried = (last?.round === roundOf(fallen) && last.card !== card) || (!card && pendingCards().some(isWaitingTry));
  const attempt = { rescuer: rescuer.vitals, distance: distanceToFallen(rescuer, fallen), tries: Number(tried) };
  return lua.rescueObstacles(attempt, houseRules());
}

/** Healing the dying is a rescue, so the healer must have reached them too. Gives the reason if they have not. */
export function healsFromAfar(source: ActorRef, healed: ActorRef): Refusal | null {
  const [healer, fallen] = [source, healed].map(({ uuid }) => luaFighterOf(findActor(uuid)));
  if (!healer || !fallen || !isDying(fallen)) return null;
  const names = { name: source.name, fallen: healed.name };
  return rescueObstacles(healer, fallen).includes("far") ? new Refusal("FL.Rescue.healsFromAfar", names) : null;
}

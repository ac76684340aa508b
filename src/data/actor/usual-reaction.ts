/**
 * How an actor answers an attack without being asked. A reaction is named by its item's id, by a defence of A Dança da
 * Lua, or by one of the words below.
 */
import { isOn } from "../../platform/play-settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

type Actor = Actor.Implementation;

export const USUAL = {
  /** Never answers by itself. */
  ask: "ask",
  /** The likeliest defence of those that spend nothing. */
  best: "best",
  dodge: "dodge",
  /** Takes the blow without rolling. */
  passive: "passive",
} as const;

/** Whether the world lets this actor answer by itself. */
export function mayAnswerUnasked(actor: Actor): boolean {
  return isOn(actor.hasPlayerOwner ? "usualReactions" : "opponentsDefend");
}

/** Until one is named, a player is asked and an opponent takes its best defence. */
export function usualReactionOf(actor: Actor): string {
  return actor.getFlag(SYSTEM_ID, "usualReaction") || (actor.hasPlayerOwner ? USUAL.ask : USUAL.best);
}

export async function setUsualReaction(actor: Actor, name: string): Promise<void> {
  await actor.setFlag(SYSTEM_ID, "usualReaction", name);
}

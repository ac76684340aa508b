import { Refusal } from "../../platform/refusal.ts";
import { dataOf } from "../data-of.ts";
import { LuaCharacterData } from "./lua-character.ts";
import { RiftCharacterData } from "./rift-character.ts";

/** An actor that advances, in either game. */
export type CharacterData = RiftCharacterData | LuaCharacterData;

export function characterOf(actor: { system: object } | null | undefined): CharacterData | null {
  const system = actor?.system;
  return system instanceof RiftCharacterData || system instanceof LuaCharacterData ? system : null;
}

/** How many Rank-ups or levels the GM has granted that the character has not taken yet. */
export function stepsWaiting({ granted, step, lastStep }: CharacterData): number {
  return Math.max(0, Math.min(granted, lastStep) - step);
}

/** A character as it is now. Refuses if someone changed its Rank while a dialog was open. */
export function stillAtRank(rank: string, actor: Actor.Implementation): RiftCharacterData {
  const character = dataOf(actor, RiftCharacterData);
  if (character.playedRank !== rank) throw new Refusal("FL.Advance.Refusal.changed", { name: actor.name });
  return character;
}

export function requireGrant(character: RiftCharacterData): RiftCharacterData {
  if (!stepsWaiting(character)) throw new Refusal("FL.Advance.Refusal.notGranted", { name: character.parent.name });
  return character;
}

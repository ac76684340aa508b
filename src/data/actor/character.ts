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

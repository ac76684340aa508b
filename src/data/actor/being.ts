import { LuaCharacterData } from "./lua-character.ts";
import { LuaNpcData } from "./lua-npc.ts";
import { RiftCharacterData } from "./rift-character.ts";
import { RiftCreatureData } from "./rift-creature.ts";

export type RiftBeing = RiftCharacterData | RiftCreatureData;
export type LuaBeing = LuaCharacterData | LuaNpcData;
/** An actor that can roll, be hurt and bear conditions: any but a clock or a counter. */
export type Being = RiftBeing | LuaBeing;

type MaybeActor = { system: object } | null | undefined;

export function riftBeingOf(actor: MaybeActor): RiftBeing | null {
  const system = actor?.system;
  return system instanceof RiftCharacterData || system instanceof RiftCreatureData ? system : null;
}

export function luaBeingOf(actor: MaybeActor): LuaBeing | null {
  const system = actor?.system;
  return system instanceof LuaCharacterData || system instanceof LuaNpcData ? system : null;
}

export function beingOf(actor: MaybeActor): Being | null {
  return riftBeingOf(actor) ?? luaBeingOf(actor);
}

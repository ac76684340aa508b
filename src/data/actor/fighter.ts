import { lua } from "../../rules/index.ts";
import { LuaCharacterData } from "./lua-character.ts";
import { LuaNpcData } from "./lua-npc.ts";
import { RiftCharacterData } from "./rift-character.ts";
import { RiftCreatureData } from "./rift-creature.ts";

export type RiftFighterData = RiftCharacterData | RiftCreatureData;
export type LuaFighterData = LuaCharacterData | LuaNpcData;
/** An actor that can roll, be hurt and bear conditions: any but a clock or a counter. */
export type FighterData = RiftFighterData | LuaFighterData;

type MaybeActor = { system: object } | null | undefined;

export function riftFighterOf(actor: MaybeActor): RiftFighterData | null {
  const system = actor?.system;
  return system instanceof RiftCharacterData || system instanceof RiftCreatureData ? system : null;
}

export function luaFighterOf(actor: MaybeActor): LuaFighterData | null {
  const system = actor?.system;
  return system instanceof LuaCharacterData || system instanceof LuaNpcData ? system : null;
}

export function fighterOf(actor: MaybeActor): FighterData | null {
  return riftFighterOf(actor) ?? luaFighterOf(actor);
}

export function isDying(fighter: LuaFighterData | null): boolean {
  return fighter !== null && lua.lifeState(fighter.vitals) === "dying";
}

export function isFallen(fighter: LuaFighterData): boolean {
  return lua.lifeState(fighter.vitals) !== "standing";
}

import type { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";

export async function linkCompanion(character: LuaCharacterData, uuid: string): Promise<void> {
  const companion = findActor(uuid);
  if (uuid && (!companion || companion === character.parent)) throw new Refusal("FL.Lua.Refusal.notCompanion");
  const update: Record<string, unknown> = { "system.companion": { uuid, state: "", direction: "" } };
  await character.parent.update(update);
}

import type { LuaBeingData } from "../../data/actor/lua-being.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import type { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { artworkOf } from "../../documents/artwork.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { lua } from "../../rules/index.ts";
import type { Spending } from "../../rules/lua/advancement.ts";
import { copyOf } from "./equip.ts";

export function spendingOf(being: LuaBeingData): Spending {
  return { attributes: being.baseAttributes, training: { ...being.training } };
}

/** The part of an update that sets Base attributes and training. Skills that the house rules dropped keep theirs. */
export function spendingUpdate(being: LuaBeingData, { attributes, training }: Spending): Record<string, unknown> {
  const listed = lua.skills(houseRules()).map(({ id }) => id);
  const changed = [...listed, ...Object.keys(training)].filter(
    (id) => lua.pointsIn(training, id) !== lua.pointsIn(being.training, id),
  );
  return Object.fromEntries([
    ...lua.ATTRIBUTES.map((id) => [`system.attributes.${id}.base`, attributes[id]] as const),
    ...changed.map((id) => [`system.training.${id}`, lua.pointsIn(training, id)] as const),
  ]);
}

/** An actor with no picture of its own wears its class's. */
export function portraitUpdate({ parent }: LuaBeingData, { parent: { img } }: LuaClassData): Record<string, unknown> {
  return img && parent.img === artworkOf(parent.type) ? { img } : {};
}

/** L29: puts a starting weapon in hand in place of the last one. One already carried is kept, with its edits. */
export async function takeStartingWeapon(being: LuaBeingData, weapon: LuaWeaponData | undefined): Promise<void> {
  const last = being.wielded.find(({ isStarting }) => isStarting);
  if (last?.parent.name === weapon?.parent.name) return;
  await last?.parent.update({ system: { equipped: false } });
  const carried = being.carriedWeapons.find(({ parent }) => parent.name === weapon?.parent.name);
  if (carried) await carried.parent.update({ system: { equipped: true } });
  else if (weapon) await being.parent.createEmbeddedDocuments("Item", [copyOf(weapon, { equipped: true })]);
}

import type { LuaBaseData } from "../../data/actor/lua-base.ts";
import { artworkOf } from "../../data/artwork.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import type { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { sameName } from "../../rules/common/names.ts";
import { lua } from "../../rules/index.ts";
import type { Spending } from "../../rules/lua/advancement.ts";
import { copyOf } from "./equip.ts";

/** The points as they are stored, without what Active Effects add, since they are written back. */
export function spendingOf(fighter: LuaBaseData): Spending {
  return { attributes: fighter.baseAttributes, training: { ...fighter._source.training } };
}

/** The part of an update that sets Base attributes and training. Skills that the house rules dropped keep theirs. */
export function spendingUpdate(fighter: LuaBaseData, { attributes, training }: Spending): Record<string, unknown> {
  const listed = lua.skills(houseRules()).map(({ id }) => id);
  const changed = [...listed, ...Object.keys(training)].filter(
    (id) => lua.pointsIn(training, id) !== lua.pointsIn(fighter._source.training, id),
  );
  return Object.fromEntries([
    ...lua.ATTRIBUTES.map((id) => [`system.attributes.${id}.base`, attributes[id]] as const),
    ...changed.map((id) => [`system.training.${id}`, lua.pointsIn(training, id)] as const),
  ]);
}

/** An actor that still has the default picture takes its class's picture. */
export function portraitUpdate({ parent }: LuaBaseData, { parent: { img } }: LuaClassData): Record<string, unknown> {
  return img && parent.img === artworkOf(parent.type) ? { img } : {};
}

/** L29: puts a starting weapon in hand in place of the last one. One already carried is kept, with its edits. */
export async function takeStartingWeapon(fighter: LuaBaseData, weapon: LuaWeaponData | undefined): Promise<void> {
  const last = fighter.wielded.find(({ isStarting }) => isStarting);
  const name = weapon?.parent.name ?? "";
  if (sameName(last?.parent.name ?? "", name)) return;
  await last?.parent.update({ system: { equipped: false } });
  const carried = fighter.carriedWeapons.find(({ parent }) => sameName(parent.name, name));
  if (carried) await carried.parent.update({ system: { equipped: true } });
  else if (weapon) await fighter.parent.createEmbeddedDocuments("Item", [copyOf(weapon, { equipped: true })]);
}

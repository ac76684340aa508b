import { iconPath } from "../platform/system.ts";

const ARTWORK: Readonly<Record<string, string>> = {
  riftCharacter: iconPath("rift/hooded-figure"),
  riftCreature: iconPath("foe/monster-grasp"),
  luaCharacter: iconPath("lua/cowled"),
  luaNpc: iconPath("foe/spectre"),
  fratura: iconPath("dungeon-gate"),
  party: iconPath("three-friends"),
  clock: iconPath("stopwatch"),
  counter: iconPath("rolling-dices"),
  trait: iconPath("rift/footsteps"),
  riftWeapon: iconPath("rift/broadsword"),
  riftAbility: iconPath("foe/claw-slashes"),
  luaClass: iconPath("lua/moon"),
  technique: iconPath("lua/magic-swirl"),
  luaWeapon: iconPath("lua/crescent-blade"),
  gear: iconPath("lua/breastplate"),
  loot: iconPath("swap-bag"),
  consumable: iconPath("round-bottom-flask"),
  condition: iconPath("aura"),
};

/** The picture that a new actor or item starts with. */
export function artworkOf(type: unknown): string {
  return ARTWORK[String(type)] ?? iconPath("aura");
}

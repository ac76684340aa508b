import { rollTrait } from "../actions/rift/test.ts";
import { registerActorSheet, registerItemSheet } from "../apps/base/register-sheet.ts";
import { RiftCharacterSheet } from "../apps/rift/character-sheet.ts";
import { RiftCreatureSheet } from "../apps/rift/creature-sheet.ts";
import { TraitSheet } from "../apps/rift/trait-sheet.ts";
import { defineItemUse } from "../platform/hotbar.ts";

export function registerRift(): void {
  registerActorSheet(RiftCharacterSheet, "riftCharacter");
  registerActorSheet(RiftCreatureSheet, "riftCreature");
  registerItemSheet(TraitSheet, "trait");
  defineItemUse("trait", rollTrait);
}

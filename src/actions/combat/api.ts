/** `game.system.api.combat`. Each function checks the documents that a macro passes. */
import { fighterOf, luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import { Refusal } from "../../platform/refusal.ts";
import { type ActorOrUuid, dataFrom } from "../macro-arguments.ts";
import { consume } from "./consume.ts";
import { useTechnique } from "./lua-technique.ts";
import { grantRest } from "./rest.ts";
import { attackWith, heal as rollHealing } from "./rift-attack.ts";
import type { UseOptions } from "./use-ability.ts";

type Posted = Promise<ChatMessage.Implementation | null>;

/** Uses an actor's weapon, healing item, ability, technique or consumable on the current targets. */
export async function use(item: Item.Implementation, options: UseOptions & { ask?: boolean } = {}): Posted {
  if (!(item instanceof Item)) throw new Refusal("FL.Refusal.notAnItem", { value: String(item) });
  if (!item.actor) throw new Refusal("FL.Refusal.notAnItem", { value: item.name });
  if (item.type === "consumable")
    return (await consume(dataFrom(item.actor, fighterOf), item, options))?.parent ?? null;
  if (!["riftWeapon", "riftAbility", "luaWeapon", "technique"].includes(item.type)) {
    throw new Refusal("FL.Combat.Refusal.notUsable", { name: item.name });
  }
  const card =
    item.type === "riftWeapon" || item.type === "riftAbility"
      ? await attackWith(dataFrom(item.actor, riftFighterOf), item, options)
      : await useTechnique(dataFrom(item.actor, luaFighterOf), item, options);
  return card?.parent ?? null;
}

/** Dungeon Rift: a creature's own attack, or a character's bare hands. */
export async function attack(actor: ActorOrUuid, options: UseOptions = {}): Posted {
  return (await attackWith(dataFrom(actor, riftFighterOf), null, options))?.parent ?? null;
}

/** Dungeon Rift: an improvised healing test. */
export async function heal(actor: ActorOrUuid, options: UseOptions = {}): Posted {
  return (await rollHealing(dataFrom(actor, riftFighterOf), options))?.parent ?? null;
}

/** The GM's rest. With no actors it asks who rests. */
export async function rest(actors?: ActorOrUuid | ActorOrUuid[]): Posted {
  const fighters = actors === undefined ? undefined : [actors].flat().map((actor) => dataFrom(actor, fighterOf));
  return (await grantRest(fighters && [...new Set(fighters)]))?.parent ?? null;
}

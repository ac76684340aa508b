/** `game.system.api.combat`: the actions of a fight, for callers that hold documents and may hold the wrong ones. */
import { beingOf, luaBeingOf, riftBeingOf } from "../../data/actor/being.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { useTechnique } from "../lua/use-technique.ts";
import { grantRest } from "./rest.ts";
import { attackWith, heal as rollHealing, type UseOptions } from "../rift/attack.ts";

export { targetArea } from "./area.ts";

type ActorOrUuid = Actor.Implementation | string;
type Posted = Promise<ChatMessage.Implementation | null>;

function required<Kind>(actor: ActorOrUuid, asKind: (actor: Actor.Implementation) => Kind | null): Kind {
  const found = findActor(actor instanceof Actor ? actor.uuid : String(actor));
  const being = found && asKind(found);
  if (being) return being;
  throw new Refusal("FL.Combat.Refusal.wrongActor", { name: found?.name ?? String(actor) });
}

/** Uses an actor's weapon, healing item or technique on the current targets. */
export async function use(item: Item.Implementation, options: UseOptions & { ask?: boolean } = {}): Posted {
  if (!(item instanceof Item) || !item.actor || !["riftWeapon", "luaWeapon", "technique"].includes(item.type)) {
    throw new Refusal("FL.Combat.Refusal.notUsable", { name: item instanceof Item ? item.name : String(item) });
  }
  const card =
    item.type === "riftWeapon"
      ? await attackWith(required(item.actor, riftBeingOf), item, options)
      : await useTechnique(required(item.actor, luaBeingOf), item, options);
  return card?.parent ?? null;
}

/** Dungeon Rift: a creature's own attack, or a character's bare hands. */
export async function attack(actor: ActorOrUuid, options: UseOptions = {}): Posted {
  return (await attackWith(required(actor, riftBeingOf), null, options))?.parent ?? null;
}

/** Dungeon Rift: an improvised healing test. */
export async function heal(actor: ActorOrUuid, options: UseOptions = {}): Posted {
  return (await rollHealing(required(actor, riftBeingOf), undefined, options))?.parent ?? null;
}

/** The GM's rest. With no actors it asks who rests. */
export async function rest(actors?: ActorOrUuid | ActorOrUuid[]): Posted {
  const beings = actors === undefined ? undefined : [actors].flat().map((actor) => required(actor, beingOf));
  return (await grantRest(beings && [...new Set(beings)]))?.parent ?? null;
}

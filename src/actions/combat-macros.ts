/** `game.system.api.combat`: the actions of a fight, for callers that hold documents and may hold the wrong ones. */
import { beingOf, luaBeingOf, riftBeingOf } from "../data/actor/being.ts";
import { Refusal } from "../platform/refusal.ts";
import { useTechnique } from "./lua/use-technique.ts";
import { grantRest } from "./rest.ts";
import { attackWith, heal as rollHealing, type UseOptions } from "./rift/attack.ts";

export { targetArea } from "./area.ts";

type Posted = Promise<ChatMessage.Implementation | null>;

function required<Kind>(actor: unknown, asKind: (actor: Actor.Implementation) => Kind | null): Kind {
  const being = actor instanceof Actor && !actor.pack ? asKind(actor) : null;
  if (being) return being;
  throw new Refusal("FL.Combat.Refusal.wrongActor", { name: actor instanceof Actor ? actor.name : String(actor) });
}

/** Uses an actor's weapon, healing item or technique on the current targets. */
export async function use(item: Item.Implementation, options: UseOptions = {}): Posted {
  if (!(item instanceof Item) || !item.actor || !["riftWeapon", "luaWeapon", "technique"].includes(item.type)) {
    throw new Refusal("FL.Combat.Refusal.notUsable", { name: item instanceof Item ? item.name : String(item) });
  }
  const card =
    item.type === "riftWeapon"
      ? await attackWith(required(item.actor, riftBeingOf), item, options)
      : await useTechnique(required(item.actor, luaBeingOf), item);
  return card?.parent ?? null;
}

/** Dungeon Rift: a creature's own attack, or a character's bare hands. */
export async function attack(actor: Actor.Implementation, options: UseOptions = {}): Posted {
  return (await attackWith(required(actor, riftBeingOf), null, options))?.parent ?? null;
}

/** Dungeon Rift: an improvised healing test. */
export async function heal(actor: Actor.Implementation, options: UseOptions = {}): Posted {
  return (await rollHealing(required(actor, riftBeingOf), undefined, options))?.parent ?? null;
}

/** The GM's rest. With no actors it asks who rests. */
export async function rest(actors?: Actor.Implementation | Actor.Implementation[]): Posted {
  return (await grantRest(actors && [actors].flat().map((actor) => required(actor, beingOf))))?.parent ?? null;
}

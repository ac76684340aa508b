/** Finds the actors that a Fratura names. Those of a compendium enter the world only when play first needs them. */
import type { FraturaData, Link } from "../../data/actor/fratura.ts";
import { derivedId } from "../../platform/ids.ts";
import { findDocument } from "../../platform/lookup.ts";
import { isCopyOf } from "../../platform/packs.ts";
import { Refusal } from "../../platform/refusal.ts";

type Actor = Actor.Implementation;

async function actorAt({ uuid }: Link): Promise<Actor | null> {
  const found: unknown = uuid ? await findDocument(uuid) : null;
  return found instanceof Actor ? found : null;
}

/** Each Fratura has its own copy of a compendium's clock. */
function clockIdOf({ parent }: FraturaData, { uuid }: Link): string {
  return derivedId(parent.id ?? "", uuid);
}

export async function findClock(fratura: FraturaData, link: Link): Promise<Actor | null> {
  return game.actors.get(clockIdOf(fratura, link)) ?? actorAt(link);
}

/** The world's copy of a compendium's creature stands for it, with whatever the GM has changed. */
export async function findOpponent(link: Link): Promise<Actor | null> {
  const actor = await actorAt(link);
  return (actor?.pack && game.actors.find((copy) => isCopyOf(copy, actor))) || actor;
}

async function inWorld(actor: Actor | null, { name }: Link, _id?: string): Promise<Actor> {
  const source = actor?.pack ? { ...game.actors.fromCompendium(actor, { clearFolder: true }), _id } : null;
  const stored = source ? await Actor.create(source, { keepId: _id !== undefined }) : actor;
  if (!stored) throw new Refusal("FL.Refusal.actorGone", { name });
  return stored;
}

export async function clockInWorld(fratura: FraturaData, link: Link): Promise<Actor> {
  return inWorld(await findClock(fratura, link), link, clockIdOf(fratura, link));
}

export async function opponentInWorld(link: Link): Promise<Actor> {
  return inWorld(await findOpponent(link), link);
}

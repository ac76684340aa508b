/**
 * A summon is a copy of an actor that the GM made. Its summoner bears a condition that counts its duration, and the
 * copy is deleted when that condition ends.
 */
import { derivedId } from "../../platform/ids.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { findActor } from "../../platform/lookup.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { fold } from "../../rules/common/text.ts";
import { fighterOf } from "./fighter.ts";

declare global {
  interface FlagConfig {
    /** On the summoner's condition: the name or UUID of the actor that was copied. */
    Item: { "fratura-e-lua": { summons?: string } };
  }
}

type Actor = Actor.Implementation;

/** The copy's id. A GM's duplicate of a summon has another, and so is never dismissed. */
export function summonId(summonerUuid: string, conditionId: string): string {
  return derivedId(summonerUuid, conditionId, "summon");
}

export function summonedBy(actor: Actor): { uuid: string; conditionId: string } | undefined {
  const link = actor.getFlag(SYSTEM_ID, "summonedBy");
  return link && summonId(link.uuid, link.conditionId) === actor.id ? link : undefined;
}

export const allSummons = actorsWhere((actor) => summonedBy(actor) !== undefined);

function inWorld(name: string): Actor | undefined {
  const isNamed = (actor: Actor): boolean => fold(actor.name) === fold(name) && !summonedBy(actor);
  return findActor(name) ?? game.actors.find((actor) => fighterOf(actor) !== null && isNamed(actor));
}

/** The UUID of the actor that a summon names: the world's own, or else the first in a compendium. */
export function summonSource(name: string): string | undefined {
  const own = inWorld(name);
  if (own) return own.uuid;
  for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor")) {
    const entry = pack.index.find((one) => one.uuid === name || fold(one.name ?? "") === fold(name));
    if (entry) return entry.uuid;
  }
  return undefined;
}

/** A summon hands its owner a whole sheet, so a player needs to be allowed to read that sheet already. */
export function maySummon(name: string, user: User.Implementation | null): boolean {
  return user !== null && (user.isGM || (inWorld(name)?.testUserPermission(user, "OBSERVER") ?? false));
}

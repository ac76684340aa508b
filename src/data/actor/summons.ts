/**
 * A summon is a copy of an actor that the GM made. Its summoner bears a condition that counts its duration, and the
 * copy is deleted when that condition ends.
 */
import { derivedId } from "../../platform/ids.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { findActor } from "../../platform/lookup.ts";
import { readerPacks } from "../../platform/packs.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { sameName } from "../../rules/common/names.ts";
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
  const isNamed = (actor: Actor): boolean => sameName(actor.name, name) && !summonedBy(actor);
  return findActor(name) ?? game.actors.find((actor) => fighterOf(actor) !== null && isNamed(actor));
}

/** The UUID of the actor that a summon names: the world's own, or else the first in a compendium. */
export function summonSource(name: string): string | undefined {
  const own = inWorld(name);
  if (own) return own.uuid;
  // A UUID may lead to a pack in the other language.
  const packs = [...new Set([...readerPacks(), ...game.packs])];
  for (const pack of packs.filter(({ documentName }) => documentName === "Actor")) {
    const entry = pack.index.find((one) => one.uuid === name || sameName(one.name ?? "", name));
    if (entry) return entry.uuid;
  }
  return undefined;
}

/** A summon hands its owner a whole sheet, so a player needs to be allowed to read that sheet already. */
export function maySummon(name: string, user: User.Implementation | null): boolean {
  return user !== null && (user.isGM || (inWorld(name)?.testUserPermission(user, "OBSERVER") ?? false));
}

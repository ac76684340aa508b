import { Refusal } from "./refusal.ts";

/**
 * Whether a UUID leads through the actor of a token that has been linked since. That actor is gone, but Foundry's
 * `fromUuid` and `fromUuidSync` throw for it instead of finding nothing.
 */
function isThroughLinkedToken(uuid: string): boolean {
  const [, sceneId = "", tokenId = ""] = /^Scene\.(\w+)\.Token\.(\w+)\.Actor\./.exec(uuid) ?? [];
  return Boolean(game.scenes.get(sceneId)?.tokens.get(tokenId)?.actorLink);
}

/** Any document by its UUID, or null if it is gone. Use it in place of `fromUuid`. */
export async function findDocument(uuid: string): Promise<object | null> {
  return isThroughLinkedToken(uuid) ? null : foundry.utils.fromUuid(uuid);
}

/** A world actor, or an unlinked token's own. It never finds a compendium entry, which play does not change. */
export function findActor(uuid: string | null | undefined): Actor.Implementation | null {
  if (!uuid || !/^(Actor\.\w+|Scene\.\w+\.Token\.\w+\.Actor\.\w+)$/.test(uuid)) return null;
  const found = isThroughLinkedToken(uuid) ? null : fromUuidSync<Actor.Implementation>(uuid, { strict: false });
  return found instanceof Actor ? found : null;
}

/** The name of a document that an ability names, which is stored as its UUID if it was dragged in. */
export function documentName(nameOrUuid: string): string {
  const found: unknown = /^(Actor|Compendium)\./.test(nameOrUuid) ? fromUuidSync(nameOrUuid, { strict: false }) : null;
  return found instanceof Object && "name" in found ? String(found.name) : nameOrUuid;
}

/** The actor that a card names, which may have been deleted since. */
export function requireActor(named: { uuid: string; name: string }): Actor.Implementation {
  const actor = findActor(named.uuid);
  if (!actor) throw new Refusal("FL.Refusal.actorGone", { name: named.name });
  return actor;
}

/** The selected tokens' actors or, with none selected, the user's own character. */
export function selectedActors(): Actor.Implementation[] {
  const selected = (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).flatMap((token) => token.actor ?? []);
  return selected.length ? [...new Set(selected)] : game.user.character ? [game.user.character] : [];
}

export function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map((token) => token.document);
}

/** The players who own an actor. */
export function playersOf(actor: Actor.Implementation): User.Stored[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

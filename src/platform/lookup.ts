import { Refusal } from "./refusal.ts";

/** A world actor, or an unlinked token's own. Never a compendium entry, which play does not change. */
export function findActor(uuid: string | null | undefined): Actor.Implementation | null {
  if (!uuid || !/^(Actor\.\w+|Scene\.\w+\.Token\.\w+\.Actor\.\w+)$/.test(uuid)) return null;
  const found = fromUuidSync<Actor.Implementation>(uuid, { strict: false });
  return found instanceof Actor ? found : null;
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

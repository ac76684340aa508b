import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { counterOf } from "./counter.ts";
import { combatantsOf, tokensOf } from "./in-play.ts";

/**
 * Whether players must not learn of an actor: it is hidden on the scene or in the tracker, or it has no token and no
 * player can see it.
 */
export function isConcealed(actor: Actor.Implementation): boolean {
  const counter = counterOf(actor);
  const places = [tokensOf(actor), combatantsOf(actor)].filter((all) => all.length > 0);
  if (counter?.hidden || places.some((all) => all.every(({ hidden }) => hidden))) return true;
  return (
    !counter && !places.length && !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"))
  );
}

/** An actor's name as this reader may know it. */
export function nameFor({ uuid, name }: { uuid: string; name: string }): string {
  const actor = findActor(uuid);
  return actor && !actor.isOwner && isConcealed(actor) ? t("FL.Condition.someone") : name;
}

/** An opponent's Vida, bonuses and Defesa Total are for the GM, and for anyone allowed to read its sheet. */
export function seesNumbersOf({ uuid }: { uuid: string }): boolean {
  const actor = findActor(uuid);
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}

/**
 * Decides what the user of this tab may know of an actor. Every card, list and dialog asks here.
 *
 * These secrets are kept by the interface only, since Foundry sends every document to every browser.
 */
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { counterOf } from "./counter.ts";
import { fraturaOf } from "./fratura.ts";
import { combatantsOf, tokensOf } from "./in-play.ts";

/** `identity` is an actor's name and picture. `numbers` adds its sheet: Vida, bonuses, Especialidade and Fraqueza. */
export type Knowledge = "nothing" | "identity" | "numbers";

/** Whether the GM has hidden an actor, on the scene or in the tracker. A Fratura is always hidden. */
export function isHidden(actor: Actor.Implementation): boolean {
  if (fraturaOf(actor)) return true;
  const allHidden = (places: { hidden: boolean }[]): boolean =>
    places.length > 0 && places.every(({ hidden }) => hidden);
  return Boolean(counterOf(actor)?.hidden) || allHidden(tokensOf(actor)) || allHidden(combatantsOf(actor));
}

/** Whether an actor waits in the directory, where no player can see it. */
function isOffstage(actor: Actor.Implementation): boolean {
  if (counterOf(actor) || tokensOf(actor).length || combatantsOf(actor).length) return false;
  return !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
}

/** Whether the system must not mention an actor of its own accord. A GM may still roll in public for one offstage. */
export function isConcealed(actor: Actor.Implementation): boolean {
  return isHidden(actor) || isOffstage(actor);
}

/** The party knows its own members, even one who is invisible. Of a deleted actor, only what cards stored remains. */
export function knowledgeOf({ uuid }: { uuid: string }): Knowledge {
  const actor = findActor(uuid);
  if (game.user.isGM || actor?.hasPlayerOwner) return "numbers";
  if (!actor) return "identity";
  if (isHidden(actor)) return "nothing";
  return actor.testUserPermission(game.user, "OBSERVER") ? "numbers" : "identity";
}

/** Odds, dice faces and a creature's attributes all give its numbers away, so they need this too. */
export function seesNumbersOf(named: { uuid: string }): boolean {
  return knowledgeOf(named) === "numbers";
}

/**
 * The name of an actor that a sheet or a list mentions in passing, such as the payer of a condition. The names that a
 * card stores are already masked: see `cards/hidden-actors.ts`.
 */
export function nameFor(named: { uuid: string; name: string }): string {
  const actor = findActor(named.uuid);
  return actor && !seesNumbersOf(named) && isConcealed(actor) ? t("FL.Condition.someone") : named.name;
}

/** Who is offered as the receiver of an item. */
import { hasInventory, isParty } from "../../data/actor/inventory.ts";
import { isOffered } from "../../platform/game-choice.ts";
import { byName } from "../../platform/i18n.ts";
import { selectedActors } from "../../platform/lookup.ts";

type Actor = Actor.Implementation;

export function playersCharacters(): Actor[] {
  const isPlayed = (actor: Actor): boolean => actor.hasPlayerOwner && !isParty(actor) && isOffered(actor.type);
  return game.actors.filter((actor) => hasInventory(actor) && isPlayed(actor)).sort(byName);
}

export function visibleParties(): Actor[] {
  return game.actors.filter((actor) => isParty(actor) && actor.visible);
}

/** Who the user takes something for: a token that they have selected or their own character, or else any of theirs. */
export function takersAmong(actors: Actor[]): Actor[] {
  const own = actors.filter(({ isOwner }) => isOwner);
  const selected = selectedActors().filter((actor) => own.includes(actor));
  return selected.length === 1 ? selected : own;
}

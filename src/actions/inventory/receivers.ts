/** Who is offered as the receiver of an item. */
import { allParties, partyMembers, playersCharacters } from "../../data/actor/parties.ts";
import { knowledgeOf } from "../../data/actor/secrets.ts";
import { selectedActors } from "../../platform/lookup.ts";

type Actor = Actor.Implementation;

/** The default party's members that this user knows of, and then the players' other characters. */
export function charactersInPlay(): Actor[] {
  return [...new Set([...partyMembers(), ...playersCharacters()])].filter((actor) => knowledgeOf(actor) !== "nothing");
}

export function visibleParties(): Actor[] {
  return allParties().flatMap(({ parent }) => (parent.visible ? parent : []));
}

/** Who the user takes something for: a token that they have selected or their own character, or else any of theirs. */
export function takersAmong(actors: Actor[]): Actor[] {
  const own = actors.filter(({ isOwner }) => isOwner);
  const selected = selectedActors().filter((actor) => own.includes(actor));
  return selected.length === 1 ? selected : own;
}

/** A macro may pass anything, and `getName` gives undefined for a misspelt name. */
import { findActor } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { selectedCopy } from "./selected-copy.ts";

/** `copyOf` stands for whichever token of that world actor is selected when the macro runs. */
export type ActorOrUuid = Actor.Implementation | string | { copyOf: Actor.Implementation | string };

export function actorFrom(given: ActorOrUuid): Actor.Implementation {
  if (typeof given === "object" && given !== null && "copyOf" in given) return selectedCopy(actorFrom(given.copyOf));
  // On v14 an actor that was never saved has no UUID.
  const uuid = given instanceof Actor ? (given.uuid ?? given.name) : String(given);
  const actor = findActor(uuid);
  if (!actor) throw new Refusal("FL.Refusal.notAnActor", { value: uuid });
  return actor;
}

/** The actor's data, if `asKind` finds it to be of the kind that the call needs. */
export function dataFrom<Kind>(given: ActorOrUuid, asKind: (actor: Actor.Implementation) => Kind | null): Kind {
  const actor = actorFrom(given);
  const data = asKind(actor);
  if (!data) throw new Refusal("FL.Refusal.wrongActor", { name: actor.name });
  return data;
}

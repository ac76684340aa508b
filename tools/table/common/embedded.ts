import { documentType } from "./document-types.ts";
import { asData, asList, deepClone, type Data } from "./objects.ts";
import { applyPatch } from "./patch.ts";
import type { Operation, Step } from "./protocol.ts";

// The server and every client run these on their own copy of a document, which keeps them all alike.

export type ActorLookup = (id: unknown) => Data | undefined;

const DELTA_VALUES = ["name", "type", "img", "system", "ownership", "flags"];
const DELTA_LISTS = ["items", "effects"];

/** The source of an unlinked token's actor: its base actor under the token's delta. */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = deepClone(base);
  for (const key of DELTA_VALUES) applyPatch(actor, { [key]: delta[key] ?? undefined });
  for (const key of DELTA_LISTS) {
    const byId = new Map([...asList(actor[key]), ...deepClone(asList(delta[key]))].map((entry) => [entry._id, entry]));
    actor[key] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

export function findIn(holder: Data, type: string, id: unknown): Data | undefined {
  return asList(holder[documentType(type).collection]).find((entry) => entry._id === id);
}

/** A source that may be written to, with the base actor when that source is a delta. */
interface Place {
  holder: Data;
  inherited: Data;
}

function put({ holder }: Place, type: string, id: unknown, entry: Data | null): void {
  const key = documentType(type).collection;
  const others = asList(holder[key]).filter((other) => other._id !== id);
  holder[key] = entry ? [...others, entry] : others;
}

function descend(place: Place, { type, id }: Step, actorOf: ActorLookup): Place {
  const { holder, inherited } = place;
  if (type === "Actor") {
    return { holder: (holder.delta = asData(holder.delta)), inherited: actorOf(holder.actorId) ?? {} };
  }
  const own = findIn(holder, type, id);
  const child = own ?? deepClone(findIn(inherited, type, id));
  if (!child) throw new Error(`${type} "${id}" does not exist.`);
  if (!own) put(place, type, id, child);
  return { holder: child, inherited: {} };
}

/** Applies an operation on embedded documents to the source of their top-level ancestor. */
export function applyEmbedded(root: Data, { action, type, parents, entries }: Operation, actorOf: ActorLookup): void {
  let place: Place = { holder: root, inherited: {} };
  for (const step of parents.slice(1)) place = descend(place, step, actorOf);
  for (const entry of entries) {
    const { _id, ...patch } = entry;
    if (action === "update") applyPatch(descend(place, { type, id: String(_id) }, actorOf).holder, patch);
    else if (action === "create") put(place, type, _id, deepClone(entry));
    else put(place, type, _id, findIn(place.inherited, type, _id) ? { _id, _tombstone: true } : null);
  }
}

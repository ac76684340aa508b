import { documentType } from "../../common/document-types.ts";
import { applyEmbedded } from "../../common/embedded.ts";
import { deepClone, type Data } from "../../common/objects.ts";
import { applyPatch } from "../../common/patch.ts";
import type { Operation } from "../../common/protocol.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { fromPatch } from "../data/operators.ts";
import { Actor } from "./actor.ts";
import { actorSource } from "./base-document.ts";
import type { Document } from "./document.ts";
import { collectionFor } from "./requests.ts";
import { findDescendant } from "./uuid.ts";

// The half of a change that runs in every tab, once the server has stored it.

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

function find({ type, parents, pack }: Operation, id: unknown): Document | undefined {
  const [top, ...rest] = [...parents, { type, id: String(id) }];
  return findDescendant(collectionFor(top.type, { pack })?.get(top.id), rest);
}

function store(operation: Operation): void {
  const { action, type, parents, pack, entries } = operation;
  const collection = collectionFor(parents[0]?.type ?? type, { pack });
  if (!collection) return;
  if (parents[0]) {
    const root = collection.sourceOf(parents[0].id);
    if (!root) return;
    applyEmbedded(root, operation, actorSource);
    return collection.admit(root);
  }
  game.packs.get(pack)?.updateIndex(action, entries);
  for (const entry of entries) {
    const id = String(entry._id);
    const source = action === "create" ? {} : collection.sourceOf(id);
    if (action === "delete") collection.delete(id);
    else if (source) collection.admit(applyPatch(source, entry));
  }
}

function logged(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

function announce({ action, type }: Operation, document: Document, data: Data, options: Data, userId: string): void {
  logged(() => {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(action + type, document, ...(action === "update" ? [data] : []), options, userId);
}

export function receiveOperation(operation: Operation, userId: string, askedHere: boolean): Document[] {
  const { action, type, pack, entries, parents } = operation;
  const before = entries.map(({ _id }) => find(operation, _id));
  store(operation);
  const top = parents[0] ?? { type, id: "" };
  if (top.type === "Actor" && !pack) Actor.refreshTokenActors(parents[0] ? [top.id] : entries.map(({ _id }) => _id));

  const changes = entries.flatMap((entry, index) => {
    const document = action === "delete" ? before[index] : find(operation, entry._id);
    return document ? [{ document, data: fromPatch(deepClone(entry)) }] : [];
  });
  const documents = changes.map(({ document }) => document);
  const parent = documents[0]?.parent ?? null;
  const options: Data = { render: true, ...operation.options, action, parent, pack };
  for (const { document, data } of changes) announce(operation, document, data, options, userId);

  const details = changes.map(({ data }) => (action === "delete" ? data._id : data));
  const { collection } = documentType(type);
  for (let ancestor = parent; parent && ancestor; ancestor = ancestor.parent) {
    const listener = ancestor;
    logged(() => listener[DESCENDANT_EVENTS[action]](parent, collection, documents, details, options, userId));
  }
  if (!parents.length && options.render) {
    collectionFor(type, { pack })?.render(false, { renderContext: action + type, renderData: details });
  }
  if (askedHere && options.renderSheet) for (const document of documents) document.sheet?.render({ force: true });
  return documents;
}

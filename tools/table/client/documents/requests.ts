import { asData, expandObject, isEmpty, isPlain, messageOf, type Data } from "../../common/objects.ts";
import { diffPatch, restatePatch } from "../../common/patch.ts";
import type { Action, Step } from "../../common/protocol.ts";
import { ask } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { host } from "../core/host.ts";
import { generation } from "../core/version.ts";
import { DataModel } from "../data/model.ts";
import { fromPatch } from "../data/operators.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Document, DocumentClass } from "./document.ts";

// The half of a change that runs only in the tab that asks for it.

export interface OperationOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

type Place = Pick<OperationOptions, "parent" | "pack">;

/** An unlinked token's actor belongs to no collection. */
export function collectionFor(type: string, { parent, pack }: Place): DocumentCollection<Document> | undefined {
  if (parent) return type === "Actor" ? undefined : parent.getEmbeddedCollection(type);
  return pack ? game.packs.get(pack, { strict: true }) : game.collections.get(type);
}

async function locate(type: string, id: unknown, { parent, pack }: Place): Promise<Document> {
  if (typeof id !== "string") throw new Error(`Every ${type} to change needs an _id.`);
  if (pack && !parent) await game.packs.get(pack)?.getDocument(id);
  const collection = collectionFor(type, { parent, pack });
  const document = collection
    ? (collection.get(id) ?? collection.getInvalid(id))
    : parent?.getEmbeddedDocument(type, id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

/** Foundry reports invalid data and carries on without it; it does not reject. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    console.error(error);
    host.notifyError(messageOf(error));
    return undefined;
  }
}

function stepsTo(document: Document | null | undefined): Step[] {
  return document ? [...stepsTo(document.parent), { type: document.documentName, id: document.id }] : [];
}

async function send(action: Action, type: string, entries: Data[], settings: OperationOptions): Promise<Document[]> {
  if (!entries.length) return [];
  const { parent, pack = null, ...options } = settings;
  const operation = { action, type, entries, options, parents: stepsTo(parent), pack: parent?.pack ?? pack };
  try {
    if (game.packs.get(operation.pack)?.locked) throw new Error(`The compendium ${operation.pack} is locked.`);
    // The answer is what receiveOperation returned.
    return (await ask({ kind: "modify", operation })) as Document[];
  } catch (error) {
    host.notifyError(messageOf(error));
    throw error;
  }
}

function allowed(verdict: boolean | undefined, hook: string, options: Data, ...args: unknown[]): boolean {
  return verdict !== false && (options.noHook === true || Hooks.call(hook, ...args, options, game.userId));
}

export async function requestCreation(
  documentClass: DocumentClass,
  list: (Data | Document)[],
  options: OperationOptions,
): Promise<Document[]> {
  const type = documentClass.documentName;
  const entries: Data[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!options.keepId) delete data._id;
    const context = { parent: options.parent, pack: options.pack };
    const document = unlessInvalid(() => new documentClass(expandObject(data), context));
    if (!document) continue;
    const verdict = await document._preCreate(data, options, game.user);
    if (allowed(verdict, `preCreate${type}`, options, document, data)) entries.push(document.toObject());
  }
  return send("create", type, entries, options);
}

/** v14 cleans the changes before `_preUpdate` sees them; v13 only expands them. */
function changesToReview(document: Document, update: Data): Data {
  const patch = document._toPatch(update);
  return generation === 13 ? patch : fromPatch(restatePatch(patch, document._preview(patch)));
}

/**
 * The path of a field that cleaning added to an object that the patch creates, such as a new entry of a
 * TypedObjectField. Foundry's client lets such an update through and its server drops it (foundryvtt#14377, #13546).
 */
function fieldLacking(patch: Data, before: Data | null, after: Data): string | undefined {
  for (const [key, cleaned] of Object.entries(after)) {
    const given = patch[key];
    if (!before && given === undefined && cleaned !== undefined) return key;
    if (!isPlain(given) || !isPlain(cleaned)) continue;
    const stored = before?.[key];
    const inner = fieldLacking(given, isPlain(stored) ? stored : null, cleaned);
    if (inner) return `${key}.${inner}`;
  }
  return undefined;
}

function patchToSend(document: Document, changes: Data, options: OperationOptions): Data {
  const patch = document._toPatch(changes, options);
  const source = document._preview(patch);
  if (source.type !== document._source.type && !("==system" in patch)) {
    throw new Error("A document's type may change only when its system data is replaced too.");
  }
  document._validateSource(source);
  const lacking = fieldLacking(asData(patch.system), asData(document._source.system), asData(source.system));
  if (lacking) throw new Error(`The new value lacks system.${lacking}, which an update does not fill in.`);
  const diff = diffPatch(document._source, source);
  return options.diff ? diff : { ...diff, ...restatePatch(patch, source) };
}

export async function requestUpdate(type: string, updates: Data[], options: OperationOptions): Promise<Document[]> {
  const entries: Data[] = [];
  for (const update of updates) {
    const document = await locate(type, update._id, options);
    const changes = changesToReview(document, update);
    const verdict = await document._preUpdate(changes, options, game.user);
    if (!allowed(verdict, `preUpdate${type}`, options, document, changes)) continue;
    const patch = unlessInvalid(() => patchToSend(document, changes, options));
    if (!isEmpty(patch)) entries.push({ ...patch, _id: document.id });
  }
  return send("update", type, entries, options);
}

export async function requestDeletion(type: string, ids: string[], options: OperationOptions): Promise<Document[]> {
  const entries: Data[] = [];
  for (const _id of options.deleteAll ? [...(collectionFor(type, options)?.keys() ?? [])] : ids) {
    const document = await locate(type, _id, options);
    if (allowed(await document._preDelete(options, game.user), `preDelete${type}`, options, document))
      entries.push({ _id });
  }
  return send("delete", type, entries, options);
}

import { documentType } from "../common/document-types.ts";
import { applyDelta, applyEmbedded, findIn } from "../common/embedded.ts";
import { asData, deepClone, type Data } from "../common/objects.ts";
import { applyPatch } from "../common/patch.ts";
import { isGM, mayModify, type Subject } from "../common/permissions.ts";
import type { Operation } from "../common/protocol.ts";
import { admitCreation, admitPatch } from "./intake.ts";
import type { World } from "./world.ts";

function find(world: World, pack: string | null, parent: Subject | null, type: string, id: unknown): Data | undefined {
  if (!documentType(type).within.includes(parent?.type ?? "World")) {
    throw new Error(`A ${type} cannot be placed in ${parent ? `a ${parent.type}` : "the world"}.`);
  }
  if (!parent) return world.shelf(type, pack).get(id);
  if (type !== "Actor") return findIn(parent.source, type, id);
  const base = parent.source.actorId === id ? world.actorOf(id) : undefined;
  return base && applyDelta(base, asData(parent.source.delta));
}

function resolveParent(world: World, { parents, pack }: Operation): Subject | null {
  return parents.reduce<Subject | null>((parent, { type, id }) => {
    const source = find(world, pack, parent, type, id);
    if (!source) throw new Error(`${type} "${id}" does not exist.`);
    return { type, source, parent };
  }, null);
}

/** Refuses the whole operation if any entry is wrong; otherwise completes its entries in place. */
function review(world: World, user: Data, operation: Operation): void {
  const { action, type, pack, entries } = operation;
  const parent = resolveParent(world, operation);
  if (parent && type === "Actor" && action !== "update") throw new Error("A token's actor can only be updated.");
  const intake = { manifest: world.manifest, userId: String(user._id) };
  const seen = new Set<unknown>();
  for (const entry of entries) {
    const stored = find(world, pack, parent, type, entry._id);
    const repeated = Boolean(entry._id) && seen.has(entry._id);
    seen.add(entry._id);
    if (action === "create" && (stored || repeated)) throw new Error(`The _id ${entry._id} already exists in ${type}.`);
    if (action !== "create" && !stored) throw new Error(`${type} "${entry._id}" does not exist.`);
    const subject = { type, source: stored ?? entry, parent };
    if ((pack && !isGM(user)) || !mayModify(user, action, subject, action === "update" ? entry : {}, world.actorOf)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} ${entry._id ?? ""}`.trim());
    }
    if (action === "create") admitCreation(type, entry, intake);
    else if (action === "update") admitPatch(type, entry, subject.source, intake);
  }
}

function write(world: World, operation: Operation): void {
  const { action, type, parents, pack, entries } = operation;
  const [top] = parents;
  const shelf = world.shelf(top?.type ?? type, pack);
  if (top) {
    const root = deepClone(asData(shelf.get(top.id)));
    applyEmbedded(root, operation, world.actorOf);
    return shelf.put(root);
  }
  for (const entry of entries) {
    if (action === "delete") shelf.remove(entry._id);
    else shelf.put(applyPatch(deepClone(asData(shelf.get(entry._id))), entry));
  }
}

/** One scene is active at a time. */
function deactivations(world: World, operation: Operation): Operation[] {
  const chosen = operation.type === "Scene" && !operation.pack && operation.entries.findLast(({ active }) => active);
  if (!chosen) return [];
  const others = world
    .shelf("Scene")
    .all()
    .filter(({ _id, active }) => active && _id !== chosen._id);
  const entries = others.map(({ _id }) => ({ _id, active: false }));
  return entries.length ? [{ ...operation, action: "update", entries, options: {} }] : [];
}

/** Checks and stores an operation. Returns what every client must apply, the operation itself last. */
export function modify(world: World, user: Data, operation: Operation): Operation[] {
  review(world, user, operation);
  const operations = [...deactivations(world, operation), operation];
  for (const step of operations) write(world, step);
  return operations;
}

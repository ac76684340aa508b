import { checkChanges } from "../../data/check.ts";
import type { Edits } from "../../ui/fields.ts";

type Edited = Actor.Implementation | Item.Implementation;

/** Foundry replaces an array whole, so an edit inside one sends all of it. */
function asChanges(document: Edited, edits: Edits): Record<string, unknown> {
  const source = document.toObject();
  const changes: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(edits)) {
    foundry.utils.setProperty(source, path, value);
    const field = path.replace(/\.\d+(\..*)?$/, "");
    changes[field] = foundry.utils.getProperty(source, field);
  }
  return changes;
}

/** Stores what was typed on a sheet. A control named `items.<id>.<path>` edits one of the actor's items. */
export async function saveEdits(document: Edited, edits: Edits): Promise<void> {
  const byDocument = new Map<Edited, Edits>();
  for (const [name, value] of Object.entries(edits)) {
    const [, pool] = /^system\.(vida|energia)\.value$/.exec(name) ?? [];
    // A change such as -3 is sent as a change, so that it adds to one that someone else makes at the same moment.
    if (pool && typeof value === "string" && document instanceof Actor) {
      await document.modifyTokenAttribute(pool, Number(value), true);
      continue;
    }
    const [, itemId, path = name] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
    const target = itemId && document instanceof Actor ? document.items.get(itemId) : document;
    if (target) byDocument.set(target, { ...byDocument.get(target), [path]: value });
  }
  const updates = [...byDocument].map(([target, own]) => ({ target, changes: asChanges(target, own) }));
  for (const { target, changes } of updates) checkChanges(target, changes);
  for (const { target, changes } of updates) await target.update(changes);
}

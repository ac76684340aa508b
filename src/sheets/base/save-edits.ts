import { checkChanges } from "../../data/check.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Edits } from "../../ui/fields.ts";

type Edited = Actor.Implementation | Item.Implementation;

/** Stands for an entry of a list in a control's name, and still does after someone else has moved that entry. */
export function entryKey({ id, uuid }: { id?: string; uuid?: string }): string {
  return `@${(id ?? uuid ?? "").replace(/\W/g, "-")}`;
}

/** The path that a control's name stands for now, or null if it names an entry that has been removed. */
export function pathOf(source: object, name: string): string | null {
  const path: string[] = [];
  for (const step of name.split(".")) {
    if (!step.startsWith("@")) path.push(step);
    else {
      const list: unknown = foundry.utils.getProperty(source, path.join("."));
      const place = Array.isArray(list) ? list.findIndex((entry) => entryKey(entry) === step) : -1;
      if (place < 0) return null;
      path.push(String(place));
    }
  }
  return path.join(".");
}

/** Foundry replaces an array whole, so an edit inside one sends all of it. */
function asChanges(document: Edited, edits: Edits): Record<string, unknown> {
  const source = document.toObject();
  const changes: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(edits)) {
    const path = pathOf(source, name);
    if (path === null) throw new Refusal("FL.Refusal.itemGone");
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

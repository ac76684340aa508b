import { byName } from "../platform/i18n.ts";

interface ItemData {
  readonly parent: Item.Implementation;
}

/** The order that their owner dragged them into, and alphabetical until then. */
export function byPlace(a: Item.Implementation, b: Item.Implementation): number {
  return a.sort - b.sort || byName(a, b);
}

/** An actor's items of one data model, in the order of the sheet. */
export function itemsOf<Model extends ItemData>(
  actor: Actor.Implementation,
  model: abstract new (...args: never) => Model,
): Model[] {
  const systems: object[] = actor.items.contents.map(({ system }) => system);
  return systems
    .filter((system): system is Model => system instanceof model)
    .sort((a, b) => byPlace(a.parent, b.parent));
}

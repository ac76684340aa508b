import { byName } from "../platform/i18n.ts";

interface ItemData {
  readonly parent: Item.Implementation;
}

/** An actor's items of one data model, in alphabetical order. */
export function itemsOf<Model extends ItemData>(
  actor: Actor.Implementation,
  model: abstract new (...args: never) => Model,
): Model[] {
  const systems: object[] = actor.items.contents.map(({ system }) => system);
  return systems
    .filter((system): system is Model => system instanceof model)
    .sort((a, b) => byName(a.parent, b.parent));
}

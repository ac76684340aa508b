import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import type { Library } from "../../data/item/technique-library.ts";
import { techniqueOf } from "../../data/item/technique.ts";
import { byName } from "../../platform/i18n.ts";
import { kitChanges, type KitChanges } from "./kit.ts";

export type Offer = KitChanges & { fighter: LuaFighterData };

/** An opponent counts only if it was given a kit: most have a few techniques, picked by hand. */
function followsKit({ parent, className }: LuaFighterData): boolean {
  return (
    className !== "" && (parent.type === "luaCharacter" || parent.items.some((item) => !!techniqueOf(item)?.kitOf))
  );
}

/** The world's actors whose class has imported techniques that they lack. */
export function kitOffers(library: Library): Offer[] {
  const isImported = (source: Item.CreateData): boolean =>
    library.imported.some(({ parent }) => parent.uuid === source._stats?.compendiumSource);
  return game.actors.contents
    .flatMap((actor) => luaFighterOf(actor) ?? [])
    .filter(followsKit)
    .map((fighter) => ({ fighter, ...kitChanges(fighter, fighter.className, library) }))
    .filter(({ gained }) => gained.some(isImported))
    .sort((a, b) => byName(a.fighter.parent, b.fighter.parent));
}

/** What the table's kits have to offer those who already play: new techniques, corrections and removals. */
import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { type ChangedParts, changedParts, kitValuesOf, withParts } from "../../data/item/kit-values.ts";
import { type Library, WORLD_PACK } from "../../data/item/technique-library.ts";
import { TechniqueData, techniqueOf } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { byName } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { includesName, sameName } from "../../rules/common/names.ts";
import { applyKitChanges, kitChanges, type KitChanges, sourceUuid } from "./kit.ts";
import { isAutomaticIcon, systemOf } from "./source.ts";

export interface TechniqueUpdate extends ChangedParts {
  copy: TechniqueData;
  entry: TechniqueData;
}

export interface Offer extends KitChanges {
  fighter: LuaFighterData;
  updates: TechniqueUpdate[];
}

/** An opponent counts only if it was given a kit: most have a few techniques, picked by hand. */
function followsKit({ parent, className }: LuaFighterData): boolean {
  const hasKit = parent.type === "luaCharacter" || parent.items.some((item) => !!techniqueOf(item)?.kitOf);
  return className !== "" && hasKit;
}

/** The imported technique that this is a copy of. One with no record of its source is known by a name that it has had. */
function entryOf(copy: TechniqueData, { imported }: Library): TechniqueData | undefined {
  const source = imported.find(({ parent }) => parent.uuid === sourceUuid(copy));
  if (source || copy.example || copy.origin === "free") return source;
  const [name = ""] = kitValuesOf(copy.technique, [["name"]]);
  const fitting = imported.filter(
    ({ classes }) => !classes.length || !copy.classes.length || classes.some((one) => includesName(copy.classes, one)),
  );
  return (
    fitting.find(({ parent }) => sameName(parent.name, copy.parent.name)) ??
    fitting.find((one) => one.kitValues.includes(name))
  );
}

function isNamesakeOf({ parent, kitOf }: TechniqueData): (entry: TechniqueData) => boolean {
  return (entry) => sameName(entry.parent.name, parent.name) && includesName(entry.classes, kitOf);
}

/** Null when the table's kits have nothing new for this actor. */
export function offerFor(fighter: LuaFighterData, library: Library, overwrite = false): Offer | null {
  const kit = followsKit(fighter)
    ? kitChanges(fighter, fighter.className, library, { retires: true, overwrite })
    : null;
  const isImported = (uuid: string | null | undefined): boolean => Boolean(uuid?.includes(`.${WORLD_PACK}.`));
  const leaving = kit ? [...kit.lost, ...kit.edited] : [];
  const hasNews =
    kit?.gained.some((source) => isImported(source._stats?.compendiumSource)) ||
    leaving.some((copy) => isImported(sourceUuid(copy)) || library.imported.some(isNamesakeOf(copy)));
  const updates = itemsOf(fighter.parent, TechniqueData).flatMap((copy) => {
    const entry = !leaving.includes(copy) && entryOf(copy, library);
    const parts = entry && changedParts(copy, entry);
    return entry && parts && parts.outdated.length + parts.edited.length > 0 ? { copy, entry, ...parts } : [];
  });
  if (kit && hasNews) return { fighter, ...kit, updates };
  return updates.length > 0 ? { fighter, gained: [], lost: [], edited: [], updates } : null;
}

/** An unlinked token follows its actor by itself, unless it has techniques or a class of its own. */
function hasOwnKit(token: TokenDocument.Implementation): boolean {
  const own = token.delta?.toObject().items ?? [];
  const className = (actor: Actor.Implementation | null | undefined): string => luaFighterOf(actor)?.className ?? "";
  return (
    own.some((item) => "type" in item && item.type === "technique") ||
    className(token.actor) !== className(token.baseActor)
  );
}

/** Everyone who may hold a kit's technique: the world's actors, and after them the unlinked tokens of every scene. */
export function kitHolders(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const unlinked = tokens.flatMap((token) => (!token.actorLink && hasOwnKit(token) && token.actor) || []);
  return [...game.actors.contents.sort(byName), ...unlinked];
}

export function kitOffers(library: Library): Offer[] {
  return kitHolders().flatMap((actor) => {
    const fighter = luaFighterOf(actor);
    return (fighter && offerFor(fighter, library)) ?? [];
  });
}

/** Gives an actor all that is on offer. What its player edited stays, unless `overwrite` says otherwise. */
export async function acceptOffer(actor: Actor.Implementation, library: Library, overwrite: boolean): Promise<void> {
  requireGM();
  const fighter = luaFighterOf(actor);
  const offer = fighter && offerFor(fighter, library, overwrite);
  if (!offer) return;
  const changes = offer.updates.map(({ copy, entry, outdated, edited }) => {
    const { id: _id, img } = copy.parent;
    const technique = withParts(copy.technique, entry.technique, overwrite ? [...outdated, ...edited] : outdated);
    const system = { ...systemOf(technique), kitValues: kitValuesOf(entry.technique) };
    return { _id, name: technique.name, img: isAutomaticIcon(img) ? entry.parent.img : img, system };
  });
  if (changes.length > 0) await actor.updateEmbeddedDocuments("Item", changes);
  await applyKitChanges(actor, offer);
}

import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { isEdited, kitValuesOf } from "../../data/item/kit-values.ts";
import { kitOf, type Library, readLibrary, WORLD_PACK } from "../../data/item/technique-library.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { stampOfCopy } from "../../platform/format-version.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { serialQueue } from "../../platform/queue.ts";
import { notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { ATTACK_SKILLS } from "../../rules/common/terms.ts";
import { includesName, nameKey, sameName } from "../../rules/common/names.ts";
import { abilities, lua } from "../../rules/index.ts";
import { sourceOf } from "./source.ts";

const inOrder = serialQueue();

/** The UUID of the compendium entry that a technique was copied from, or "". */
export function sourceUuid({ parent }: TechniqueData): string {
  return parent._stats.compendiumSource ?? "";
}

/** L13, L18: the two attacks of ours whose numbers are house rules. */
function houseNumbers({ example, origin, parent }: TechniqueData): Partial<lua.Technique> {
  const rules = houseRules().lua;
  if (!example) return {};
  if (origin === "basic") return { dice: rules.basicAttack };
  return sameName(parent.name, lua.domadorAttack().name) ? rules.domador : {};
}

/** The data for an actor's own copy of a technique. `className` is that of the kit that brings it, if one does. */
export function copyOf(entry: TechniqueData, className = ""): Item.CreateData {
  const { name, img, uuid, pack } = entry.parent;
  const numbers = className ? houseNumbers(entry) : {};
  const kitValues = pack ? kitValuesOf({ ...entry.technique, ...numbers }) : [...entry.kitValues];
  const system = { ...entry.toObject(), ...numbers, kitOf: className, kitValues };
  const _stats = { compendiumSource: pack ? uuid : sourceUuid(entry) || null };
  return { type: "technique", name, img, system, _stats, ...stampOfCopy(entry.parent) };
}

/** For a class that the GM added. L18: only the Domador goes without. */
function plainAttack(fighter: LuaFighterData, className: string): Item.CreateData {
  const points = (skill: string): number => fighter.classPoints[skill] ?? 0;
  const skill = ATTACK_SKILLS.reduce((best, next) => (points(next) > points(best) ? next : best), "luta");
  const attack = abilities.fullTechnique({ ...lua.basicAttack(skill, houseRules()), name: t("FL.Origin.basic") });
  return sourceOf(attack, { kitOf: className, example: true, kitValues: kitValuesOf(attack) });
}

/** Whether someone changed a technique after its kit gave it. */
function wasEdited(copy: TechniqueData, { imported, shipped, translated }: Library): boolean {
  const entry = [...imported, ...shipped, ...translated].find(({ parent }) => parent.uuid === sourceUuid(copy));
  if (entry) return isEdited(copy, entry, { ...entry.technique, ...houseNumbers(entry) });
  return isEdited(copy, undefined, abilities.fullTechnique(lua.basicAttack(copy.skill, houseRules())));
}

export interface KitChanges {
  gained: Item.CreateData[];
  lost: TechniqueData[];
  /** These would be lost too, but their owner edited them. */
  edited: TechniqueData[];
}

/**
 * The techniques that bring someone in line with a class's kit. With `retires`, those that the table has since taken
 * out of it are lost as well. With `overwrite`, edits protect nothing.
 */
export function kitChanges(
  fighter: LuaFighterData,
  className: string,
  library: Library,
  { retires = false, overwrite = false } = {},
): KitChanges {
  const kit = className ? kitOf(className, library) : [];
  const wanted = kit.map((entry) => copyOf(entry, className));
  const needsBasic = className && !includesName(lua.domadorAttack().classes, className);
  if (needsBasic && !kit.some(({ origin }) => origin === "basic")) wanted.push(plainAttack(fighter, className));
  const idFor = (name: string): string => derivedId("kit", nameKey(className), nameKey(name));
  // Either the copy or the entry may have been renamed, so a copy is also known by its source or by its id.
  const successorOf = (held: TechniqueData): Item.CreateData | undefined =>
    wanted.find(({ _stats }) => _stats?.compendiumSource === sourceUuid(held)) ??
    wanted.find(({ name }) => sameName(name, held.parent.name) || idFor(name) === held.parent.id);
  const isStale = (held: TechniqueData): boolean => {
    if (!sameName(held.kitOf, className)) return true;
    const successor = successorOf(held);
    if (held.example) return !successor || foundry.utils.getProperty(successor, "system.example") !== true;
    return retires && !successor && sourceUuid(held).includes(`.${WORLD_PACK}.`) && game.packs.has(WORLD_PACK);
  };
  const held = itemsOf(fighter.parent, TechniqueData);
  const stale = held.filter((technique) => technique.kitOf && isStale(technique));
  const edited = overwrite ? [] : stale.filter((technique) => wasEdited(technique, library));
  const lost = stale.filter((technique) => !edited.includes(technique));
  const kept = held.filter((technique) => !lost.includes(technique));
  const [present, usedIds] = [new Set(kept.map(successorOf)), new Set(kept.map(({ parent }) => parent.id))];
  const freeId = (id: string): string => (usedIds.has(id) ? freeId(derivedId(id)) : id);
  const gained = wanted.filter((source) => !present.has(source));
  return { gained: gained.map((source) => ({ ...source, _id: freeId(idFor(source.name)) })), lost, edited };
}

/** A technique that its owner edited is not taken away: it leaves the kit and becomes their own. */
export async function applyKitChanges(
  actor: Actor.Implementation,
  { gained, lost, edited }: KitChanges,
): Promise<void> {
  const ids = (techniques: TechniqueData[]): string[] => techniques.flatMap(({ parent }) => parent.id ?? []);
  const keeping = ids(edited).map((_id) => ({ _id, system: { kitOf: "" } }));
  if (keeping.length) await actor.updateEmbeddedDocuments("Item", keeping);
  if (lost.length) await actor.deleteEmbeddedDocuments("Item", ids(lost));
  if (gained.length) await actor.createEmbeddedDocuments("Item", gained, { keepId: true });
}

/** L13: gives an actor a class's whole kit, and takes away any other class's. Safe to repeat. */
export function grantKit(actor: Actor.Implementation, className: string): Promise<void> {
  return inOrder(async () => {
    const fighter = luaFighterOf(actor);
    if (!fighter) throw new Refusal("FL.Refusal.wrongActor", { name: actor.name });
    requireOwner(actor);
    const changes = kitChanges(fighter, className, await readLibrary(className));
    await applyKitChanges(actor, changes);
    const names = listOf(changes.edited.map(({ parent }) => parent.name));
    if (names) notify("info", t("FL.Kits.editedStay", { name: actor.name, names }));
  });
}

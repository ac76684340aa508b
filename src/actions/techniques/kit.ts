import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { type Library, readLibrary } from "../../data/item/technique-library.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { stampOfCopy } from "../../platform/format-version.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { ATTACK_SKILLS } from "../../rules/common/terms.ts";
import { includesName } from "../../rules/common/text.ts";
import { fold, lua } from "../../rules/index.ts";
import { sourceOf } from "./source.ts";

const inOrder = serialQueue();

const nameOf = ({ parent }: TechniqueData): string => fold(parent.name);

/** L13, L20: a kit comes whole, level gates and all. What has a last level is taken then, and is no part of it. */
function isInKit({ origin, classes, maxLevel }: TechniqueData, className: string): boolean {
  return origin !== "free" && maxLevel === null && (classes.length === 0 || includesName(classes, className));
}

/** A class's kit. The table's own replaces our examples, keeping only our Ataque Básico if it has none. */
export function kitOf(className: string, { imported, shipped }: Library): TechniqueData[] {
  const own = imported.filter((entry) => isInKit(entry, className));
  const hasKit = own.some(({ origin, classes }) => origin === "kit" && classes.length > 0);
  const hasBasic = own.some(({ origin }) => origin === "basic");
  const isReplaced = ({ origin, example }: TechniqueData): boolean =>
    origin === "basic" ? hasBasic : example && hasKit;
  const ours = shipped.filter((entry) => isInKit(entry, className) && !isReplaced(entry));
  // Of two with one name the later stands: the table's over ours, and the class's own over every class's.
  own.sort((a, b) => Math.sign(a.classes.length) - Math.sign(b.classes.length));
  return [...new Map([...ours, ...own].map((entry) => [nameOf(entry), entry])).values()];
}

/** L13, L18: the two attacks of ours whose numbers are house rules. */
function houseNumbers({ example, origin, parent }: TechniqueData): object {
  const rules = houseRules().lua;
  if (!example) return {};
  if (origin === "basic") return { dice: rules.basicAttack };
  return parent.name === lua.domadorAttack().name ? rules.domador : {};
}

function copyOf(entry: TechniqueData, className: string): Item.CreateData {
  const { name, img, uuid } = entry.parent;
  const system = { ...entry.toObject(), ...houseNumbers(entry), kitOf: className };
  return { type: "technique", name, img, system, _stats: { compendiumSource: uuid }, ...stampOfCopy(entry.parent) };
}

/** For a class that the GM added. L18: only the Domador goes without. */
function plainAttack(fighter: LuaFighterData, className: string): Item.CreateData {
  const points = (skill: string): number => fighter.classPoints[skill] ?? 0;
  const skill = ATTACK_SKILLS.reduce((best, next) => (points(next) > points(best) ? next : best), "luta");
  return sourceOf(lua.basicAttack(skill, houseRules()), { kitOf: className, example: true });
}

export interface KitChanges {
  gained: Item.CreateData[];
  lost: Item.Implementation[];
}

/** What brings someone up to date with a class's kit. A technique that they keep is never touched (L14). */
export function kitChanges(fighter: LuaFighterData, className: string, library: Library): KitChanges {
  const kit = className ? kitOf(className, library) : [];
  const wanted = kit.map((entry) => copyOf(entry, className));
  const needsBasic = className && !includesName(lua.domadorAttack().classes, className);
  if (needsBasic && !kit.some(({ origin }) => origin === "basic")) wanted.push(plainAttack(fighter, className));
  const idFor = (name: string): string => derivedId("kit", fold(className), fold(name));
  // One that its owner renamed is still known by its id.
  const isCopy = (held: TechniqueData, { name }: Item.CreateData): boolean =>
    nameOf(held) === fold(name) || held.parent.id === idFor(name);
  const isStale = (held: TechniqueData): boolean => {
    if (fold(held.kitOf) !== fold(className)) return true;
    const successor = wanted.find((source) => isCopy(held, source));
    return held.example && (!successor || foundry.utils.getProperty(successor, "system.example") !== true);
  };
  const held = itemsOf(fighter.parent, TechniqueData);
  const lost = held.filter((technique) => technique.kitOf && isStale(technique));
  const kept = held.filter((technique) => !lost.includes(technique));
  const gained = wanted
    .filter((source) => !kept.some((technique) => isCopy(technique, source)))
    .map((source) => ({ ...source, _id: idFor(source.name) }));
  return { gained, lost: lost.map(({ parent }) => parent) };
}

/** L13: gives an actor a class's whole kit, and takes away any other class's. Safe to repeat. */
export function grantKit(actor: Actor.Implementation, className: string, library?: Library): Promise<void> {
  return inOrder(async () => {
    const fighter = luaFighterOf(actor);
    if (!fighter) throw new Refusal("FL.Refusal.wrongActor", { name: actor.name });
    requireOwner(actor);
    const { gained, lost } = kitChanges(fighter, className, library ?? (await readLibrary()));
    const lostIds = lost.flatMap(({ id }) => id ?? []);
    if (lostIds.length) await actor.deleteEmbeddedDocuments("Item", lostIds);
    if (gained.length) await actor.createEmbeddedDocuments("Item", gained, { keepId: true });
  });
}

import { luaFighterOf } from "../../data/actor/fighter.ts";
import { fraturaOf } from "../../data/actor/fratura.ts";
import { everyActor } from "../../data/actor/in-play.ts";
import { coinsOf } from "../../data/actor/inventory.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, listOf, t } from "../../platform/i18n.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { valueAt } from "../../rules/house/editor.ts";
import { type house, rift } from "../../rules/index.ts";
import { entryName } from "../../ui/house-rules-text.ts";

type Uses = (id: string) => boolean;

const filled = (record: object, id: string): boolean => Boolean(valueAt(record, id));
const isRank = (rank: string, id: string): boolean => rift.findRank(rank, houseRules())?.id === id;

const SKILL_MODIFIERS = "modifiers.*.key";

/** Where each type of item names an entry of each list. `*` is every element, and `#` every key that has a value. */
const ITEM_FIELDS: Record<string, Record<string, string[]>> = {
  "rift.ranges": { riftWeapon: ["range", "area"] },
  "lua.tiers": { technique: ["tier"] },
  "lua.axes": { gear: ["bonuses.*.affinities.*.axis"] },
  "lua.commonSkills": {
    luaClass: ["points.#"],
    luaWeapon: ["buffs.*"],
    gear: ["bonuses.*.subject"],
    condition: [SKILL_MODIFIERS],
    technique: [`condition.${SKILL_MODIFIERS}`],
  },
};

function valuesAt(root: unknown, path: string): unknown[] {
  return path.split(".").reduce(
    (parents: unknown[], key) =>
      parents.flatMap((parent) => {
        const entries = Object.entries(parent ?? {});
        if (key === "#") return entries.flatMap(([name, value]) => (value ? name : []));
        return entries.flatMap(([name, value]) => (key === "*" || key === name ? [value] : []));
      }),
    [root],
  );
}

function itemUses(item: Item.Implementation, list: string, id: string): boolean {
  const values = (ITEM_FIELDS[list]?.[item.type] ?? []).flatMap((path) => valuesAt(item._source.system, path));
  return values.includes(id) || values.includes(`skill.${id}`);
}

function holdsCoins(actor: Actor.Implementation, list: string, id: string): boolean {
  return list === `${gameOf(actor.type)}.currencies` && coinsOf(actor, id) > 0;
}

function actorUses(actor: Actor.Implementation): Record<string, Uses> {
  const { system } = actor;
  if (system instanceof RiftCharacterData) return { "rift.ranks": (id) => isRank(system.playedRank, id) };
  if (system instanceof RiftCreatureData)
    return { "rift.ranks": (id) => isRank(system.rank, id), "rift.roles": (id) => system.role === id };
  const fighter = luaFighterOf(actor);
  if (!fighter) return {};
  return { "lua.commonSkills": (id) => filled(fighter.training, id), "lua.axes": (id) => filled(fighter.axes, id) };
}

/** The names of this world's actors, unlinked tokens, items and scenes that use an entry of the list at a path. */
function usersOf(list: string, id: string): string[] {
  const inItem = (item: Item.Implementation): boolean => itemUses(item, list, id);
  const names = [
    ...everyActor()
      .filter((actor) => actorUses(actor)[list]?.(id) || holdsCoins(actor, list, id) || actor.items.some(inItem))
      .map((actor) => actor.token ?? actor),
    ...game.items.filter(inItem),
    ...game.actors.filter((actor) => list === "rift.ranks" && isRank(fraturaOf(actor)?.rank ?? "", id)),
    ...game.scenes.filter((scene) => list === "rift.ranks" && isRank(sceneSetup(scene).rank, id)),
  ];
  return [...new Set(names.sort(byName).map(({ name }) => name))];
}

const MOST_NAMES = 12;

/** Who uses an entry, or "" if nobody does. */
export function usersText(list: string, entry: house.Entry): string {
  const users = usersOf(list, entry.id);
  const others = users.length > MOST_NAMES ? [t("FL.House.others", { count: users.length - MOST_NAMES })] : [];
  const names = listOf([...users.slice(0, MOST_NAMES), ...others]);
  return names && t("FL.House.usedBy", { name: entryName(list, entry), names });
}

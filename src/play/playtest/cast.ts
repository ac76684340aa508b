/** Names the actors and the rules that new entries refer to. Nothing of a user goes into the record. */
import { abilityOf } from "../../data/ability-fields.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { sideOf } from "../../data/actor/side.ts";
import { techniqueOf } from "../../data/item/technique.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { house, lua } from "../../rules/index.ts";
import type { RecordedFighter, RecordedRules } from "../../rules/playtest/record.ts";

type Actor = Actor.Implementation;

/** Short, since every fact has some. It starts with a letter, so that no spreadsheet takes it for a number. */
export function shortId(...parts: string[]): string {
  return `x${derivedId(...parts).slice(0, 7)}`;
}

/** The same for an actor and for its unlinked copies, whose UUIDs end in its id. */
export function actorKey(uuid: string): string {
  return shortId(uuid.replace(/^.*\./, ""));
}

/** A passive is never used, and neither is a technique that its owner has yet to unlock. */
function usableAbilities(actor: Actor): string[] {
  const fighter = luaFighterOf(actor);
  const user = fighter && { ...fighter.learner, energia: Infinity, weapons: lua.unlockingWeapons(fighter.weapons) };
  const names = actor.items.contents.flatMap((item) => {
    const [ability, technique] = [abilityOf(item), techniqueOf(item)?.technique];
    const isLocked = user && technique && lua.lacksToUse(technique, user).length > 0;
    return ability && ability.activation !== "passive" && !isLocked ? item.name : [];
  });
  const weapons = fighter?.weapons.filter(lua.hasOwnDamage).map(({ name }) => name) ?? [];
  return [...new Set([...names, ...weapons])].sort();
}

/** Collects the fighters and rules that one batch of entries names. */
export class Cast {
  readonly fighters: Record<string, RecordedFighter> = {};
  readonly rules: Record<string, RecordedRules> = {};
  readonly #ids = new Map<string, string>();

  /** A copy goes by its actor's name, without its number or its disguise. */
  idOf({ uuid, name }: { uuid: string; name: string }): string {
    const known = this.#ids.get(uuid);
    if (known) return known;
    const model = game.actors.get(uuid.replace(/^.*\./, ""));
    const actor = findActor(uuid) ?? model;
    const fighter: RecordedFighter = {
      actor: actorKey(uuid),
      name: model?.name ?? name,
      side: actor ? sideOf(actor) : "foes",
      abilities: actor ? usableAbilities(actor) : [],
    };
    const id = shortId(JSON.stringify(fighter));
    this.fighters[id] = fighter;
    this.#ids.set(uuid, id);
    return id;
  }

  /** The id of one game's rules as they are now, which depends on their content alone. */
  rulesId(game: GameId): string {
    const changes = house.diff(houseRules())[game];
    const rules = { game, changes: changes ? { [game]: changes } : {} };
    const id = shortId(JSON.stringify(rules));
    this.rules[id] = rules;
    return id;
  }
}

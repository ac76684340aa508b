/** Reads records into what every report starts from: entries that know their rules and their fighters. */
import { nameKey } from "../common/names.ts";
import { diff, resolve, same } from "../house/overrides.ts";
import type { HouseOverrides, HouseRules } from "../house/types.ts";
import type { Game } from "../lab/setup.ts";
import { type Entry, namedIn, type PlaytestRecord, type RecordedRules, type Side } from "./record.ts";
import { evenings, merge } from "./scopes.ts";

/** Equal rules are one object, whichever tables played under them. */
export interface RuleSet {
  game: Game;
  changes: HouseOverrides;
  house: HouseRules;
}

/** Everyone of one name and side is one object: the copies of a creature, and the same creature at another table. */
export interface Character {
  name: string;
  side: Side;
}

export interface PlayedEntry extends Omit<Entry, "rules"> {
  table: string;
  /** These two, like `id` and `fight`, are unique among all tables. */
  evening: string;
  rules: RuleSet;
  character(id: string): Character;
  abilitiesOf(id: string): readonly string[];
}

export interface Play {
  entries: PlayedEntry[];
  /** By fight, all of its entries. A fight belongs to the rules that it began under, even if they changed during it. */
  fights: Map<string, PlayedEntry[]>;
}

const NOBODY: Character = { name: "", side: "foes" };

/** The value under a key, which is made if there is none. */
export function getOrAdd<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = values.get(key) ?? make();
  values.set(key, value);
  return value;
}

function ruleSetIn(known: RuleSet[], { game, changes }: RecordedRules): RuleSet {
  const house = resolve({ [game]: changes[game] });
  const found = known.find((other) => other.game === game && same(other.house, house));
  if (found) return found;
  const added = { game, changes: diff(house), house };
  known.push(added);
  return added;
}

/** Each of a record's fighters, under the name that its actor had last. One actor can have a copy on each side. */
function charactersIn({ entries, fighters }: PlaytestRecord, known: Map<string, Character>): Map<string, Character> {
  const latest = new Map<string, Character>();
  for (const id of entries.flatMap(({ facts }) => facts.flatMap(namedIn))) {
    const fighter = fighters[id];
    if (fighter) latest.set(fighter.actor, fighter);
  }
  return new Map(
    Object.entries(fighters).map(([id, fighter]) => {
      const [{ name }, { side }] = [latest.get(fighter.actor) ?? fighter, fighter];
      return [id, getOrAdd(known, `${side} ${nameKey(name)}`, () => ({ name, side }))];
    }),
  );
}

export function playOf(records: readonly PlaytestRecord[]): Play {
  const [ruleSets, characters] = [new Array<RuleSet>(), new Map<string, Character>()];
  const play: Play = { entries: [], fights: new Map() };
  for (const record of merge(records)) {
    const { table } = record;
    const sets = new Map(Object.entries(record.rules).map(([id, rules]) => [id, ruleSetIn(ruleSets, rules)]));
    const cast = charactersIn(record, characters);
    const character = (id: string): Character => cast.get(id) ?? NOBODY;
    const abilitiesOf = (id: string): string[] => record.fighters[id]?.abilities ?? [];
    const nights = evenings(record);
    let night = 0;
    for (const entry of record.entries) {
      const rules = sets.get(entry.rules);
      if (!rules || entry.facts.length === 0) continue;
      while (entry.at > (nights[night]?.to ?? Infinity)) night++;
      const [id, fight, evening] = [
        `${table}.${entry.id}`,
        entry.fight && `${table}.${entry.fight}`,
        `${table}.${night}`,
      ];
      const played = { ...entry, id, fight, table, evening, rules, character, abilitiesOf };
      play.entries.push(played);
      if (fight) getOrAdd(play.fights, fight, () => []).push(played);
    }
  }
  return play;
}

/** What was played under each set of rules, the most played first. */
export function byRules({ entries, fights }: Play): Map<RuleSet, Play> {
  const groups = new Map<RuleSet, Play>();
  for (const entry of entries) {
    const group = getOrAdd(groups, entry.rules, (): Play => ({ entries: [], fights: new Map() }));
    group.entries.push(entry);
    const fight = fights.get(entry.id);
    if (fight) group.fights.set(entry.id, fight);
  }
  return new Map([...groups].sort(([, a], [, b]) => b.entries.length - a.entries.length));
}

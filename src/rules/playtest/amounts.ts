/** Damage, healing and Energia, by character and by ability. */
import { nameKey } from "../common/names.ts";
import { type Character, type PlayedEntry, getOrAdd } from "./play.ts";
import { type ChangeFact, namedIn, type Side } from "./record.ts";

export interface CharacterAmounts extends Character {
  uses: number;
  dealt: number;
  taken: number;
  /** The Vida that they gave to anyone, themselves included. */
  healing: number;
  /** The Vida that came back as their turns started. */
  regenerated: number;
  energiaSpent: number;
  energiaRegained: number;
  falls: number;
  deaths: number;
}

export interface AbilityAmounts {
  /** Blank for attacks and healing with no item. */
  name: string;
  /** The side that used it. A condition that acts each turn has none. */
  side: Side | null;
  uses: number;
  rolls: number;
  successes: number;
  damage: number;
  healing: number;
  energiaSpent: number;
  /** The Energia that it gave, less what it took. */
  energiaGiven: number;
  falls: number;
}

export interface Amounts {
  characters: CharacterAmounts[];
  abilities: AbilityAmounts[];
  /** The abilities that someone in play had, and that nobody used. */
  unused: { name: string; side: Side; owners: string[] }[];
}

const NO_CHARACTER = { uses: 0, dealt: 0, taken: 0, healing: 0, regenerated: 0, energiaSpent: 0, energiaRegained: 0 };
const NO_ABILITY = { uses: 0, rolls: 0, successes: 0, damage: 0, healing: 0, energiaSpent: 0, energiaGiven: 0 };

class Tally {
  readonly characters = new Map<Character, CharacterAmounts>();
  readonly abilities = new Map<string, AbilityAmounts>();
  /** Folding a name is slow, and a campaign repeats a few hundred. */
  readonly #folded = new Map<string, string>();

  keyOf(name: string): string {
    return getOrAdd(this.#folded, name, () => nameKey(name));
  }

  character(character: Character): CharacterAmounts {
    return getOrAdd(this.characters, character, () => ({ ...character, ...NO_CHARACTER, falls: 0, deaths: 0 }));
  }

  ability(name: string, side: Side | null): AbilityAmounts {
    return getOrAdd(this.abilities, `${side} ${this.keyOf(name)}`, () => ({ name, side, ...NO_ABILITY, falls: 0 }));
  }

  addChange(
    entry: PlayedEntry,
    { cause, who, by, ability, vida = 0, energia = 0, fell = 0, died = 0 }: ChangeFact,
  ): void {
    const [damage, healing] = [Math.max(0, -vida), Math.max(0, vida)];
    const receiver = this.character(entry.character(who));
    const source = by ? this.character(entry.character(by)) : undefined;
    const spent = cause === "cost" ? -energia : 0;
    receiver.taken += damage;
    receiver.energiaSpent += spent;
    receiver.energiaRegained += Math.max(0, energia);
    receiver.falls += fell;
    receiver.deaths = Math.max(0, receiver.deaths + died);
    if (cause === "regeneration") receiver.regenerated += healing;
    const dealt = source === receiver ? 0 : damage;
    if (source) {
      source.dealt += dealt;
      source.healing += healing;
    }
    if (ability === undefined) return;
    const row = this.ability(ability, source?.side ?? null);
    row.damage += dealt;
    row.healing += healing;
    row.energiaSpent += spent;
    row.energiaGiven += energia + spent;
    row.falls += fell;
  }

  add(entry: PlayedEntry): void {
    for (const fact of entry.facts) {
      if (fact.type === "change") this.addChange(entry, fact);
      if (fact.type === "use") {
        this.character(entry.character(fact.who)).uses++;
        this.ability(fact.ability, entry.character(fact.who).side).uses++;
      }
      if (fact.type === "roll" && fact.ability !== undefined) {
        const row = this.ability(fact.ability, entry.character(fact.who).side);
        row.rolls++;
        row.successes += Number(fact.success);
      }
    }
  }
}

function unusedIn(entries: readonly PlayedEntry[], tally: Tally): Amounts["unused"] {
  const used = new Set([...tally.abilities.values()].flatMap(({ name, uses }) => (uses ? tally.keyOf(name) : [])));
  const sheets = new Map<readonly string[], Character>();
  for (const entry of entries) {
    for (const id of entry.facts.flatMap(namedIn)) sheets.set(entry.abilitiesOf(id), entry.character(id));
  }
  const unused = new Map<string, { name: string; side: Side; owners: Set<string> }>();
  for (const [abilities, { name: owner, side }] of sheets) {
    for (const name of abilities.filter((one) => !used.has(tally.keyOf(one)))) {
      getOrAdd(unused, `${side} ${tally.keyOf(name)}`, () => ({ name, side, owners: new Set<string>() })).owners.add(
        owner,
      );
    }
  }
  return [...unused.values()]
    .map(({ owners, ...ability }) => ({ ...ability, owners: [...owners] }))
    .sort((a, b) => b.side.localeCompare(a.side));
}

export function amountsIn(entries: readonly PlayedEntry[]): Amounts {
  const tally = new Tally();
  for (const entry of entries) tally.add(entry);
  return {
    characters: [...tally.characters.values()].sort((a, b) => b.side.localeCompare(a.side) || b.dealt - a.dealt),
    abilities: [...tally.abilities.values()].sort(
      (a, b) => b.damage + b.healing - (a.damage + a.healing) || b.uses - a.uses,
    ),
    unused: unusedIn(entries, tally),
  };
}

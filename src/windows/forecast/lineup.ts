/** Who stands on each side of a forecast, and where that list comes from. */
import { isDefeated } from "../../data/actor/defeat.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { partyMembers } from "../../data/actor/parties.ts";
import { PartyData } from "../../data/actor/party.ts";
import { sideOf } from "../../data/actor/side.ts";
import { currentGame, type GameId, gameOf } from "../../platform/game-choice.ts";
import { findDocument } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { integer } from "../../rules/common/check.ts";
import { sum } from "../../rules/common/numbers.ts";
import { LAB_LIMITS, type Team } from "../../rules/lab/index.ts";

type Actor = Actor.Implementation;

/** The name is kept for the day when the actor is deleted. */
export interface Entry {
  uuid: string;
  name: string;
  count: number;
}

export type Lineup = Record<Team, Entry[]>;

/** An entry with its actor as it is now, or the reason why it does not fight. */
export interface Member extends Entry {
  actor: Actor | null;
  absence: "gone" | "otherGame" | "out" | null;
}

export interface Sides extends Record<Team, Member[]> {
  game: GameId;
}

/** How a macro names a fighter: an actor, a token, the UUID of either, or one of those with a count. */
export type Named = Actor | TokenDocument.Implementation | string;
export type Counted = Named | { actor: Named; count: number };

export const TEAMS: readonly Team[] = ["party", "foes"];

function entryOf(actor: Actor, count = 1): Entry {
  return { uuid: actor.uuid, name: actor.token?.name ?? actor.name, count };
}

export function defaultEntries(): Entry[] {
  return partyMembers().map((actor) => entryOf(actor));
}

/** With nobody on the party's side, the default party stands there. */
function lineupOf(placed: { actor: Actor | null; token: TokenDocument.Implementation | null }[]): Lineup {
  const teams = new Map(
    placed.flatMap(({ actor, token }) =>
      actor && fighterOf(actor) ? [[actor, sideOf(actor, token ?? undefined)]] : [],
    ),
  );
  const side = (team: Team): Entry[] => [...teams].flatMap(([actor, own]) => (own === team ? entryOf(actor) : []));
  const [party, foes] = [side("party"), side("foes")];
  const isFree = ({ uuid }: Entry): boolean => !foes.some((foe) => foe.uuid === uuid);
  return { party: party.length ? party : defaultEntries().filter(isFree), foes };
}

export function combatLineup(combat: Combat.Implementation | null | undefined): Lineup {
  return lineupOf(combat?.combatants.contents ?? []);
}

export function selectionLineup(): Lineup {
  const tokens = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  return lineupOf(tokens.map(({ actor, document }) => ({ actor, token: document })));
}

/** The fighters that something dragged or named stands for: itself, a token's actor, or a party's members. */
async function fightersAt(named: unknown): Promise<Actor[]> {
  const found: unknown = typeof named === "string" && named ? await findDocument(named) : named;
  const actor: unknown = found instanceof TokenDocument ? found.actor : found;
  if (!(actor instanceof Actor)) throw new Refusal("FL.Lab.Refusal.notActor");
  if (actor.system instanceof PartyData) return actor.system.members;
  if (!fighterOf(actor)) throw new Refusal("FL.Forecast.Refusal.notFighter", { name: actor.name });
  return [actor];
}

function requireRoom(entries: Entry[]): Entry[] {
  if (sum(entries.map(({ count }) => count)) <= LAB_LIMITS.side) return entries;
  throw new Refusal("FL.Lab.Refusal.sideFull", { max: LAB_LIMITS.side });
}

/** Adds up the entries of each actor. */
export function merged(entries: Entry[]): Entry[] {
  const byActor = new Map<string, Entry>();
  for (const entry of entries) {
    byActor.set(entry.uuid, { ...entry, count: entry.count + (byActor.get(entry.uuid)?.count ?? 0) });
  }
  return requireRoom([...byActor.values()]);
}

export async function entriesOf(list: Counted[], field: string): Promise<Entry[]> {
  if (!Array.isArray(list)) throw new Refusal("FL.Forecast.Refusal.notList", { field });
  const entries = list.map(async (one) => {
    // A token on the canvas has an `actor` too.
    const isCounted = typeof one === "object" && one !== null && "actor" in one;
    const count = isCounted && "count" in one ? integer(one.count, "count", 1, LAB_LIMITS.side) : 1;
    return (await fightersAt(isCounted ? one.actor : one)).map((actor) => entryOf(actor, count));
  });
  return merged((await Promise.all(entries)).flat());
}

/** Reads every actor afresh. The game is that of the first opponent. The defeated fight only if everyone is rested. */
export async function sidesOf(lineup: Lineup, rested: boolean): Promise<Sides> {
  const fetch = (team: Team): Promise<(Entry & { actor: Actor | null })[]> =>
    Promise.all(
      lineup[team].map(async (entry) => {
        const found: unknown = await findDocument(entry.uuid);
        return found instanceof Actor ? { ...entryOf(found, entry.count), actor: found } : { ...entry, actor: null };
      }),
    );
  const [party, foes] = await Promise.all([fetch("party"), fetch("foes")]);
  const first = [...foes, ...party].find(({ actor }) => actor)?.actor;
  const game = first ? gameOf(first.type) : currentGame();
  const absenceOf = (actor: Actor | null): Member["absence"] => {
    if (!actor) return "gone";
    if (gameOf(actor.type) !== game) return "otherGame";
    return !rested && isDefeated(actor) ? "out" : null;
  };
  const judged = (members: typeof party): Member[] => members.map((one) => ({ ...one, absence: absenceOf(one.actor) }));
  return { game, party: judged(party), foes: judged(foes) };
}

/** Copies of one creature count as the same opponent, whether they stand on a scene or were dragged in. */
export function isSameKind(a: Member, b: Member): boolean {
  const kindOf = ({ actor, uuid }: Member): string => actor?.token?.baseActor?.uuid ?? uuid;
  return kindOf(a) === kindOf(b);
}

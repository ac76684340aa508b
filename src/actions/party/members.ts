/** Makes parties, and changes who and what belongs to them. */
import { clockOf } from "../../data/actor/clock.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { allParties, playersCharacters } from "../../data/actor/parties.ts";
import { canBeMember, type PartyData, partyOf } from "../../data/actor/party.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { removal } from "../../platform/version.ts";

type Actor = Actor.Implementation;

function checkJoins(actor: Actor): void {
  if (clockOf(actor)) return;
  const { name } = actor;
  if (!fighterOf(actor)) throw new Refusal("FL.Party.Refusal.cannotJoin", { name });
  if (!canBeMember(actor)) throw new Refusal("FL.Party.Refusal.otherGame", { name });
  // Each unlinked token has its own Vida, so the party would show numbers that never move.
  if (actor.isToken || !actor.prototypeToken.actorLink) throw new Refusal("FL.Party.Refusal.unlinked", { name });
}

async function inWorld(actor: Actor): Promise<Actor | undefined> {
  if (!actor.pack) return actor;
  // Each clock from a compendium is a new one, but a character that is dropped twice is still one character.
  const known = !clockOf(actor) && game.actors.find(({ _stats }) => _stats.compendiumSource === actor.uuid);
  return known || Actor.create(game.actors.fromCompendium(actor, { clearFolder: true }));
}

/** Adds members and clocks, and imports those from a compendium. If one cannot join, none does. */
export async function addToParty(party: PartyData, actors: readonly Actor[]): Promise<void> {
  requireGM();
  actors.forEach(checkJoins);
  const update: Record<string, unknown> = {};
  for (const given of actors) {
    const actor = await inWorld(given);
    if (actor && clockOf(actor)) update[`system.clockIds.${actor.id}`] = true;
    else if (actor) update[`system.roster.${actor.id}`] = actor.name;
  }
  await party.parent.update(update);
}

/** Takes a member or a clock off the party, by its id. The actor itself stays in the world. */
export async function removeFromParty(party: PartyData, id: string): Promise<void> {
  requireGM();
  const field = (["roster", "clockIds"] as const).find((name) => Object.hasOwn(party[name], id));
  if (field) await party.parent.update(removal(`system.${field}`, id));
}

/** The world's actors that could join a party and have not. */
export function possibleMembers(party: PartyData): Actor[] {
  const mayJoin = (actor: Actor): boolean => canBeMember(actor) && actor.prototypeToken.actorLink;
  return game.actors.filter((actor) => mayJoin(actor) && !Object.hasOwn(party.roster, actor.id));
}

/** Makes a party, by default of the players' characters. */
export async function createParty({
  name = "",
  members,
}: {
  name?: string;
  members?: Actor[];
}): Promise<PartyData | null> {
  requireGM();
  const joining = members ?? playersCharacters().filter(({ prototypeToken }) => prototypeToken.actorLink);
  joining.forEach(checkJoins);
  const party = partyOf(await Actor.create({ type: "party", name: name.trim() || t("FL.Party.newName") }));
  if (party) await addToParty(party, joining);
  return party && partyOf(party.parent);
}

export async function makeDefault({ parent }: PartyData): Promise<void> {
  requireGM();
  await game.settings.set(SYSTEM_ID, "party", parent.id ?? "");
}

/** The members for something that the GM does with the whole party. Refuses if there is nobody. */
export function requireMembers({ parent, members }: PartyData): Actor[] {
  requireGM();
  if (!members.length) throw new Refusal("FL.Party.Refusal.empty", { name: parent.name });
  return members;
}

/** Stores the name that a member had when it was deleted, since it may have been renamed after it joined. */
export async function rememberName({ id, name }: Actor): Promise<void> {
  for (const { parent, roster } of allParties()) {
    if (id && Object.hasOwn(roster, id) && roster[id] !== name) await parent.update({ [`system.roster.${id}`]: name });
  }
}

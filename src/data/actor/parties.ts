/** The world's parties, and the one that requests, rests and forecasts start from. */
import { currentGame } from "../../platform/game-choice.ts";
import { byName } from "../../platform/i18n.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type PartyData, partyOf } from "./party.ts";

declare global {
  interface SettingConfig {
    /** The id of the party that the GM made the default. */
    "fratura-e-lua.party": string;
  }
}

const partyActors = actorsWhere(({ type }) => type === "party");

export function registerDefaultParty(): void {
  game.settings.register(SYSTEM_ID, "party", { scope: "world", config: false, type: String, default: "" });
}

/** Oldest first, so that making a second party does not change the default. */
export function allParties(): PartyData[] {
  const createdAt = ({ _stats }: Actor.Implementation): number => _stats.createdTime ?? 0;
  return partyActors()
    .sort((a, b) => createdAt(a) - createdAt(b) || byName(a, b))
    .flatMap((actor) => partyOf(actor) ?? []);
}

/** The party that the GM chose, or else the oldest. One in which nobody plays is passed over. */
export function defaultParty(): PartyData | null {
  const playing = allParties().filter(({ members }) => members.length > 0);
  const chosen = game.settings.get(SYSTEM_ID, "party");
  return playing.find(({ parent }) => parent.id === chosen) ?? playing[0] ?? null;
}

/** The characters of the game in play that a player owns. */
export function playersCharacters(): Actor.Implementation[] {
  return game.actors.filter((actor) => actor.type === `${currentGame()}Character` && actor.hasPlayerOwner).sort(byName);
}

/** The default party's members or, in a world without one, the players' characters. */
export function partyMembers(): Actor.Implementation[] {
  return defaultParty()?.members ?? playersCharacters();
}

/** Posts the recap of a fight. It holds nothing that happened in secret, so one card serves everyone. */
import { automaticAudience, post } from "../../cards/post.ts";
import { RecapCard } from "../../data/message/recap.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { derivedId } from "../../platform/ids.ts";
import { recapLine } from "../../rules/playtest/recap.ts";
import { type Entry, factsOf, namedIn, type RecordedFighter } from "../../rules/playtest/record.ts";
import { actorKey } from "./cast.ts";
import { type Ending, type FighterAtEnd, roundsFought, winnerAmong } from "./fight-facts.ts";

type FighterOf = (id: string) => RecordedFighter | undefined;

/**
 * The fighters that the players know of: those in sight, and those who fought in the open and then hid. The record does
 * not tell an actor's copies apart, so a hidden one is known only if the players cannot have met another instead.
 */
function knownAmong(fighters: FighterAtEnd[], entries: readonly Entry[], fighterOf: FighterOf): FighterAtEnd[] {
  const inOpen = entries.flatMap((entry) => [...factsOf(entry, "roll"), ...factsOf(entry, "change")]);
  const met = new Set(inOpen.flatMap((fact) => (fact.secret ? [] : namedIn(fact))).map((id) => fighterOf(id)?.actor));
  const began = entries.flatMap((entry) => factsOf(entry, "combatant")).map(({ who }) => fighterOf(who)?.actor);
  return fighters.filter(({ ref, isHidden, isPlayers }) => {
    if (isPlayers || !isHidden) return true;
    const key = actorKey(ref.uuid);
    const copies = fighters.filter((one) => actorKey(one.ref.uuid) === key);
    const allRemain = copies.length >= began.filter((one) => one === key).length;
    return met.has(key) && allRemain && copies.every((one) => one.isHidden && !one.isDown);
  });
}

export async function postRecap(
  { id, fighters }: Ending,
  { game, entries }: { game: GameId; entries: readonly Entry[] },
  fighterOf: FighterOf,
): Promise<void> {
  const rounds = roundsFought(entries);
  if (rounds === 0) return;
  // Neither the outcome nor the count of opponents may tell of one that has always been hidden.
  const seen = knownAmong(fighters, entries, fighterOf);
  const players = new Map(
    seen.filter((one) => one.isPlayers && !one.isSummon).map((one) => [actorKey(one.ref.uuid), one]),
  );
  const lines = [...players].map(([key, { ref, isDown }]) => ({
    who: ref,
    isDown,
    ...recapLine(entries, (fighter = "") => fighterOf(fighter)?.actor === key),
  }));
  const roundsSeen = roundsFought(entries.filter((entry) => factsOf(entry, "use").some(({ secret }) => !secret)));
  const facts = { game, fight: id, rounds: roundsSeen || rounds, winner: winnerAmong(seen) ?? "", lines };
  // Players are not told of a fight that they saw nothing of, such as one that the GM tried out in private.
  const audience = automaticAudience(lines.length === 0 || roundsSeen === 0);
  await post(RecapCard, facts, { id: derivedId(id, "recap"), audience });
}

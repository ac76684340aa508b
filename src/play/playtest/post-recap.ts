/** Posts the recap of a fight. It holds nothing that players could not see, so one card serves everyone. */
import { automaticAudience, post } from "../../cards/post.ts";
import { RecapCard } from "../../data/message/recap.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { derivedId } from "../../platform/ids.ts";
import { recapLine } from "../../rules/playtest/recap.ts";
import { type Entry, factsOf, type RecordedFighter } from "../../rules/playtest/record.ts";
import { actorKey } from "./cast.ts";
import { type Ending, roundsFought, winnerAmong } from "./fight-facts.ts";

export async function postRecap(
  { id, fighters }: Ending,
  { game, entries }: { game: GameId; entries: readonly Entry[] },
  fighterOf: (id: string) => RecordedFighter | undefined,
): Promise<void> {
  const rounds = roundsFought(entries);
  if (rounds === 0) return;
  // Neither the outcome nor the count of opponents may tell of one that is still hidden.
  const seen = fighters.filter(({ isHidden, isPlayers }) => isPlayers || !isHidden);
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

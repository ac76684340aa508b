/** Posts the recap of a fight. It holds nothing that players could not see, so one card serves everyone. */
import { automaticAudience, post } from "../../cards/post.ts";
import { RecapCard } from "../../data/message/recap.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { derivedId } from "../../platform/ids.ts";
import { recapLine } from "../../rules/playtest/recap.ts";
import type { Entry, RecordedFighter } from "../../rules/playtest/record.ts";
import { actorKey } from "./cast.ts";
import { type Ending, roundsFought, winnerAmong } from "./fight-facts.ts";

export async function postRecap(
  { id, round, fighters }: Ending,
  { game, entries }: { game: GameId; entries: readonly Entry[] },
  fighterOf: (id: string) => RecordedFighter | undefined,
): Promise<void> {
  if (roundsFought(entries) === 0) return;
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
  const open = entries.filter(({ facts }) => !facts.some((fact) => "secret" in fact));
  const facts = { game, fight: id, rounds: roundsFought(open) || round, winner: winnerAmong(seen) ?? "", lines };
  await post(RecapCard, facts, { id: derivedId(id, "recap"), audience: automaticAudience(lines.length === 0) });
}

/** The executor's job of starting every turn that is owed. It runs again whenever a turn's card finishes. */
import { counterOf } from "../../data/actor/counter.ts";
import { combatOf, fightersInPlay } from "../../data/actor/in-play.ts";
import { passedTime } from "../../platform/game-time.ts";
import { derivedId } from "../../platform/ids.ts";
import { attempt } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { durations } from "../../rules/index.ts";
import { countersOn, participantsOf } from "./owed-turns.ts";
import { startTurn, turnsUnderWay } from "./start-turn.ts";

/** One actor's impossible data must not stop everyone else's turns. */
function startUnlessPaused(...[actor, options]: Parameters<typeof startTurn>): Promise<void> {
  return attempt(() => counterOf(actor)?.paused || startTurn(actor, options));
}

/** Starts the turns of the earliest round that is owed. Storing the marks updates the combat, which runs this again. */
async function catchUpOn(combat: Combat.Stored): Promise<void> {
  const participants = participantsOf(combat);
  const round = Math.min(...participants.map(({ owed }) => owed ?? Infinity));
  const due = participants.filter(({ owed }) => owed === round);
  const busy = due.length ? turnsUnderWay() : new Map();
  for (const { actor, mark } of due.filter(({ actor }) => !busy.has(actor.uuid))) {
    await startUnlessPaused(actor, { id: derivedId(combat.id, actor.uuid, round), round });
    mark.started = round;
  }
  const stored = combat.getFlag(SYSTEM_ID, "turns") ?? {};
  const changed = participants.filter(({ key, mark }) =>
    (["started", "excused", "unplaced"] as const).some((field) => mark[field] !== stored[key]?.[field]),
  );
  if (!changed.length || !game.combats.has(combat.id)) return;
  await combat.setFlag(SYSTEM_ID, "turns", Object.fromEntries(changed.map(({ key, mark }) => [key, mark])));
}

/** A round passed outside combat starts a turn for everyone in play. Storing the mark runs this again. */
async function catchUpOnPassedRounds(): Promise<void> {
  const { rounds } = passedTime();
  const round = Math.max(game.settings.get(SYSTEM_ID, "roundsStarted"), rounds - durations.MOST_ROUNDS_OWED) + 1;
  if (round > rounds) return;
  const actors = [...countersOn(null), ...fightersInPlay()].filter((actor) => !combatOf(actor));
  const turns = actors.map((actor) => ({ actor, id: derivedId("passed", actor.uuid, round) }));
  const busy = turnsUnderWay();
  if (turns.some(({ actor, id }) => (busy.get(actor.uuid) ?? id) !== id)) return;
  for (const { actor, id } of turns) await startUnlessPaused(actor, { id });
  await game.settings.set(SYSTEM_ID, "roundsStarted", round);
}

export async function startOwedTurns(): Promise<void> {
  for (const combat of game.combats.contents) await catchUpOn(combat);
  await catchUpOnPassedRounds();
}

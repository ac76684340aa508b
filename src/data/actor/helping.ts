import { passedTime } from "../../platform/game-time.ts";
import { currentScene, sceneSetup } from "../../platform/scene.ts";
import { rift } from "../../rules/index.ts";
import { riftFighterOf } from "./fighter.ts";
import { playedLast } from "./in-play.ts";

function runningCombat(): Combat.Implementation | undefined {
  return playedLast(game.combats.filter(({ started, scene }) => started && (!scene || scene === currentScene())));
}

/** R12, R13: whether Ajudar is on in this scene, and what it costs. */
export function helpRules(): ReturnType<typeof rift.helpTerms> {
  return rift.helpTerms({ trackerRunning: Boolean(runningCombat()), tension: sceneSetup().tension });
}

/** An id for the current round: the tracker's or, outside combat, the latest that the GM passed. */
export function presentRound(): string {
  const combat = runningCombat();
  return combat ? `${combat.id} ${combat.round}` : `${currentScene()?.id} ${passedTime().rounds}`;
}

export function hasSpentRound(actor: Actor.Implementation): boolean {
  return helpRules().spendsRound && riftFighterOf(actor)?.helpedIn === presentRound();
}

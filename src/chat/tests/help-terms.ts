import { riftBeingOf } from "../../data/actor/being.ts";
import { passedTime } from "../../platform/game-time.ts";
import { currentScene, sceneSetup } from "../../platform/scene.ts";
import { rift } from "../../rules/index.ts";

function runningCombat(): Combat.Stored | undefined {
  return game.combats.find(({ started, scene }) => started && (!scene || scene === currentScene()));
}

/** R12, R13: whether Ajudar is on in this scene, and what it costs. */
export function helpTerms(): ReturnType<typeof rift.helpTerms> {
  return rift.helpTerms({ trackerRunning: Boolean(runningCombat()), tension: sceneSetup().tension });
}

/** Names the round under way: the tracker's or, without one, the latest that the GM passed. */
export function presentRound(): string {
  const combat = runningCombat();
  return combat ? `${combat.id} ${combat.round}` : `${currentScene()?.id} ${passedTime().rounds}`;
}

export function hasSpentRound(actor: Actor.Implementation): boolean {
  return helpTerms().spendsRound && riftBeingOf(actor)?.helpedIn === presentRound();
}

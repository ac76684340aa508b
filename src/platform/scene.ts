import { actorsWhere } from "./live-index.ts";
import { SYSTEM_ID } from "./system.ts";

/** R9, R12: what the GM says about a scene. A blank Rank leaves each roller their own. */
export interface SceneSetup {
  rank: string;
  fratura: boolean;
  tension: boolean;
}

declare global {
  interface FlagConfig {
    Scene: { "fratura-e-lua": { setup?: Partial<SceneSetup> } };
  }
}

/** The scene that this user is looking at or, with the canvas off, the active one. */
export function currentScene(): Scene.Implementation | undefined {
  return game.scenes.viewed ?? game.scenes.active ?? undefined;
}

interface RankGiver {
  closed: boolean;
  rankOf(scene: Scene.Implementation): string;
}

function givesRanks(system: object): system is RankGiver {
  return "rankOf" in system;
}

const fraturas = actorsWhere(({ type }) => type === "fratura");

/** R9: the Fratura that gives a scene its Rank. Of two that hold the scene, one that is still open counts first. */
export function fraturaAround(scene: Scene.Implementation | undefined): { name: string; rank: string } | undefined {
  const holding = fraturas().flatMap(({ name, system }) =>
    scene && givesRanks(system) && system.rankOf(scene)
      ? { name, rank: system.rankOf(scene), closed: system.closed }
      : [],
  );
  return holding.find(({ closed }) => !closed) ?? holding[0];
}

/** What is stored on the scene itself. */
export function ownSetup(scene: Scene.Implementation | undefined): SceneSetup {
  return { rank: "", fratura: false, tension: false, ...scene?.getFlag(SYSTEM_ID, "setup") };
}

export function sceneSetup(scene = currentScene()): SceneSetup {
  const rank = fraturaAround(scene)?.rank;
  return { ...ownSetup(scene), ...(rank && { rank, fratura: true }) };
}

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

export function sceneSetup(scene = currentScene()): SceneSetup {
  return { rank: "", fratura: false, tension: false, ...scene?.getFlag(SYSTEM_ID, "setup") };
}

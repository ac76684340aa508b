/** The ways to the GM's request and to the scene's setup. The actors' directory serves with the canvas off too. */
import { redrawWhere } from "../../chat/redraw.ts";
import { riftBeingOf } from "../../data/actor/being.ts";
import { isCall } from "../../data/message/call.ts";
import { currentGame } from "../../platform/game-choice.ts";
import { onTimePassed } from "../../platform/game-time.ts";
import { addTokenTools } from "../../platform/scene-tools.ts";
import { currentScene } from "../../platform/scene.ts";
import { addDirectoryButton, type Door } from "../base/doors.ts";

let sceneWindow: { render(options?: { force: boolean }): unknown } | undefined;

export async function openScene(): Promise<void> {
  sceneWindow = (await import("./scene-window.ts")).sceneWindow();
  await sceneWindow.render({ force: true });
}

async function openRequest(): Promise<void> {
  await (await import("../../actions/tests/request.ts")).requestTest();
}

function doors(): Door[] {
  return [
    ...(game.user.isGM ? [{ id: "requestTest", icon: "fa-bullhorn", open: openRequest }] : []),
    ...(currentGame() === "rift" ? [{ id: "sceneSetup", icon: "fa-dungeon", open: openScene }] : []),
  ];
}

/** The scene and its tracker decide the Dificuldade, whether Ajudar is on, and whose round is spent. */
function onSceneChange(): void {
  redrawWhere(isCall);
  sceneWindow?.render();
  const unlinked = currentScene()?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  for (const actor of new Set([...game.actors, ...unlinked])) if (riftBeingOf(actor)) actor.render();
}

export function registerDoors(): void {
  Hooks.on("renderActorDirectory", (_directory, element) =>
    doors().forEach((door) => addDirectoryButton(element, door)),
  );
  addTokenTools(() =>
    doors().map(({ id, icon, open }) => ({ name: id, title: `FL.Setting.${id}.label`, icon, run: open })),
  );
  for (const hook of ["updateScene", "canvasReady", "updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, onSceneChange);
  onTimePassed(onSceneChange);
}

/**
 * Adds the buttons that open the GM's request and the scene's setup. Those in the actors' directory work with the
 * canvas off.
 */
import { requestTest } from "../actions/checks/request.ts";
import { redrawWhere } from "../chat/redraw.ts";
import { riftFighterOf } from "../data/actor/fighter.ts";
import { isRollRequest } from "../data/message/roll-request.ts";
import { currentGame } from "../platform/game-choice.ts";
import { onTimePassed } from "../platform/game-time.ts";
import { addTokenTools } from "../platform/scene-tools.ts";
import { currentScene } from "../platform/scene.ts";
import { addDirectoryButton, type MenuEntry } from "../ui/menus.ts";
import { openScene, sceneWindow } from "../windows/scene.ts";

function menuEntries(): MenuEntry[] {
  return [
    ...(game.user.isGM ? [{ id: "requestTest", icon: "fa-bullhorn", open: () => requestTest() }] : []),
    ...(currentGame() === "rift" ? [{ id: "sceneSetup", icon: "fa-dungeon", open: openScene }] : []),
  ];
}

/** The scene and its tracker decide the Dificuldade, whether Ajudar is on, and whose round is spent. */
function onSceneChange(): void {
  redrawWhere(isRollRequest);
  void sceneWindow().render();
  const unlinked = currentScene()?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  for (const actor of new Set([...game.actors, ...unlinked])) if (riftFighterOf(actor)) actor.render();
}

export function registerCheckControls(): void {
  Hooks.on("renderActorDirectory", (_directory, element) =>
    menuEntries().forEach((entry) => addDirectoryButton(element, entry)),
  );
  addTokenTools(() =>
    menuEntries().map(({ id, icon, open }) => ({ name: id, title: `FL.Setting.${id}.label`, icon, run: open })),
  );
  for (const hook of ["updateScene", "canvasReady", "updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, onSceneChange);
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}Actor`, ({ type }: Actor.Implementation) => void (type === "fratura" && onSceneChange()));
  onTimePassed(onSceneChange);
}

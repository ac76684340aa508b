import type { Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { drawScene } from "./draw.ts";
import { board } from "./state.ts";
import { tokenHud } from "./tokens/hud.ts";
import type { Token } from "./tokens/token.ts";
import { drawWalls } from "./walls.ts";

const REDRAWING_SCENE_FIELDS = ["width", "height", "padding", "grid"];

export function placeableOf(document: TokenDocument): Token | null {
  return board.view && document.parent === board.view.scene ? (board.view.tokens.get(document.id ?? "") ?? null) : null;
}

function refreshHud(token: Token): void {
  if (token.hasActiveHUD) void tokenHud().render();
}

/** A change to an actor refreshes its tokens' bars and status icons, and nothing else of them. */
function onActorChange(document: Document | null): void {
  if (document && !(document instanceof Actor)) return onActorChange(document.parent);
  for (const token of board.view?.tokens.placeables ?? []) {
    const { actor, actorId } = token.document;
    const isAffected = document?.isToken ? actor === document : actorId === document?.id;
    if (!isAffected) continue;
    token.renderFlags.set({ refreshBars: true, redrawEffects: true });
    refreshHud(token);
  }
}

function onCombatChange(): void {
  const current = game.combat?.combatant?.tokenId;
  for (const token of board.view?.tokens.placeables ?? []) {
    if (token.id === current || token.turnMarker) token.renderFlags.set({ refreshTurnMarker: true });
    refreshHud(token);
  }
}

function followTokens(): void {
  Hooks.on("createToken", (document: TokenDocument, options: Data, userId: string) => {
    if (document.parent !== board.view?.scene) return;
    const token = board.view.tokens.add(document);
    void token.draw();
    token._onCreate(document.toObject(), options, userId);
  });
  Hooks.on("updateToken", (document: TokenDocument, changed: Data, options: Data, userId: string) => {
    const token = placeableOf(document);
    token?._onUpdate(changed, options, userId);
    if (token) refreshHud(token);
  });
  Hooks.on("deleteToken", (document: TokenDocument, options: Data, userId: string) => {
    const token = placeableOf(document);
    token?._onDelete(options, userId);
    token?.layer.discard(token);
  });
}

/** Keeps the canvas in step with the documents. These listeners come before the system's, as Foundry's own work does. */
export function followDocuments(): void {
  followTokens();
  for (const action of ["create", "update", "delete"]) {
    for (const name of ["Actor", "Item", "ActiveEffect"]) Hooks.on(action + name, onActorChange);
    for (const name of ["Combat", "Combatant"]) Hooks.on(action + name, onCombatChange);
    Hooks.on(`${action}Wall`, () => board.view && drawWalls(board.view.walls, board.view.scene));
  }
  Hooks.on("updateActor", (_actor: Actor, changed: Data) => {
    if ("ownership" in changed && !game.user.isGM) board.view?.tokens.releaseAll();
  });
  Hooks.on("updateScene", (scene: Scene, changed: Data) => {
    if (scene === board.view?.scene && REDRAWING_SCENE_FIELDS.some((field) => field in changed)) void drawScene(scene);
  });
}

import { SmoothGraphics } from "@pixi/graphics-smooth";
import * as PIXI from "pixi.js";
import { notifications } from "../apps/notifications.ts";
import { game } from "../core/game.ts";
import { host } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { provide } from "../core/namespaces.ts";
import { generation } from "../core/version.ts";
import { animatePan, canvasCoordinatesFromClient, clientCoordinatesFromCanvas, pan } from "./camera.ts";
import { canvas } from "./canvas.ts";
import "./canvas.css";
import { registerCoreKeys } from "./controls/core-keys.ts";
import { Hotbar } from "./controls/hotbar.ts";
import { keybindings, listenToKeys, MODIFIER_KEYS } from "./controls/keybindings.ts";
import { SceneControls } from "./controls/scene-controls.ts";
import { drawScene } from "./draw.ts";
import { listenToDrops } from "./drops.ts";
import { SURROUND_COLOR } from "./floor.ts";
import { followDocuments, placeableOf } from "./follow.ts";
import { frames, runFrames } from "./frames.ts";
import { listenToStage } from "./stage-input.ts";
import { board } from "./state.ts";
import { canvasTextStyle, PreciseText } from "./text.ts";
import { loadTexture } from "./textures.ts";
import { TokenHUD, tokenHud } from "./tokens/hud.ts";
import { applyPendingFlags } from "./tokens/render-flags.ts";
import { Token } from "./tokens/token.ts";
import { polygonBackend } from "./walls.ts";

/** For browser tests; Foundry has nothing like it. */
const practiceCanvas = {
  frames,
  setUnseen(tokenId: string, unseen: boolean): void {
    board.unseen[unseen ? "add" : "delete"](tokenId);
    board.view?.tokens.refreshVisibility();
  },
  setResolution(resolution: number): void {
    const { app } = board;
    if (!app) return;
    app.renderer.resolution = app.renderer.events.resolution = resolution;
    app.renderer.resize(innerWidth, innerHeight);
    app.ticker.update();
  },
};

/** Offers the canvas's part of the API. Runs before the system loads. */
export function installCanvas(): void {
  provide("", { PIXI: { ...PIXI, Graphics: SmoothGraphics, LegacyGraphics: PIXI.Graphics }, canvas, practiceCanvas });
  provide("canvas", { draw: drawScene, pan, animatePan, canvasCoordinatesFromClient, clientCoordinatesFromCanvas });
  if (generation === 14) {
    provide("canvas", {
      get level() {
        return board.view?.scene.levels?.contents[0] ?? null;
      },
    });
  }
  provide("canvas.hud", {
    get token() {
      return tokenHud();
    },
  });
  provide("game", { canvas, keybindings });
  provide("CONFIG", { canvasTextStyle });
  provide("CONFIG.Canvas.polygonBackends", { move: polygonBackend, sight: polygonBackend });
  provide("CONFIG.Token", { objectClass: Token, hudClass: TokenHUD });
  provide("foundry.canvas", { loadTexture });
  provide("foundry.canvas.containers", { PreciseText });
  provide("foundry.canvas.placeables", { Token });
  provide("foundry.applications.hud", { TokenHUD });
  provide("foundry.applications.ui", { Hotbar, SceneControls });
  provide("foundry.helpers.interaction.KeyboardManager", { MODIFIER_KEYS });
  host.viewScene = drawScene;
  host.placeableOf = placeableOf;
  host.controlledTokens = () => board.view?.tokens.controlled.map(({ document }) => document) ?? [];
  followDocuments();
  registerCoreKeys();
}

function createApp(): void {
  const app = new PIXI.Application<HTMLCanvasElement>({
    width: innerWidth,
    height: innerHeight,
    resolution: Number(localStorage.getItem("table.resolution") ?? devicePixelRatio),
    autoDensity: true,
    autoStart: false,
    antialias: true,
    backgroundColor: SURROUND_COLOR,
  });
  board.app = app;
  app.view.id = "board";
  document.getElementById("board")?.replaceWith(app.view);
  app.ticker.add(applyPendingFlags, undefined, PIXI.UPDATE_PRIORITY.HIGH);
  runFrames(app, Number(game.settings.get("core", "maxFPS")));
  listenToStage();
  listenToDrops();
}

/** Shows the controls, the hotbar and the scene. Runs once the rest of the interface is up. */
export async function startCanvas(): Promise<void> {
  const controls = new SceneControls();
  const hotbar = new Hotbar();
  provide("ui", { controls, hotbar });
  await Promise.all([controls.render({ force: true }), hotbar.render({ force: true })]);
  listenToKeys();
  if (game.settings.get("core", "noCanvas")) return;
  if (!PIXI.utils.isWebGLSupported()) return void notifications.warn(i18n.localize("TABLE.Canvas.NoWebGL"));
  createApp();
  await drawScene();
}

import { Point } from "pixi.js";
import { strict } from "../core/namespaces.ts";
import { board } from "./state.ts";

/** Foundry's `canvas`. Installing it adds the methods; its layers exist only while a scene is drawn. */
export const canvas = strict("canvas", {
  mousePosition: new Point(),

  get ready() {
    return board.ready;
  },
  get initialized() {
    return board.app !== undefined;
  },
  get app() {
    return board.app;
  },
  get stage() {
    return board.app?.stage;
  },
  get scene() {
    return board.view?.scene ?? null;
  },
  get id() {
    return board.view?.scene.id ?? null;
  },
  get grid() {
    return board.view?.grid ?? null;
  },
  get dimensions() {
    return board.view?.dimensions ?? null;
  },
  get primary() {
    return board.view?.primary;
  },
  get interface() {
    return board.view?.interface;
  },
  get controls() {
    return board.view?.controls;
  },
  get tokens() {
    return board.view?.tokens;
  },
  get activeLayer() {
    return board.view?.tokens ?? null;
  },
});

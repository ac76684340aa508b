import type { Data } from "../../common/objects.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Document, DocumentClass } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { lacks } from "./version.ts";

/** What documents and collections need of a window that shows them. */
export interface Renderable {
  render(options?: boolean | Data, legacyOptions?: Data): unknown;
  close(options?: Data): unknown;
}

/** What documents need of a token on the canvas. */
export interface Placeable {
  document: TokenDocument;
}

/** The parts of documents that the windows and the canvas supply: `Object.assign(host, {…})`. */
export interface Host {
  /** Makes a new sheet; the document keeps it. */
  createSheet(document: Document): Renderable | null;
  registerSheet(documentName: string, scope: string, sheetClass: unknown, options?: Data): void;
  createDialog(documentClass: DocumentClass, data?: Data, createOptions?: Data, options?: Data): Promise<unknown>;
  deleteDialog(document: Document, options?: Data): Promise<unknown>;
  renderMessage(message: ChatMessage, options?: Data): Promise<HTMLElement>;
  notifyError(text: string): void;
  /** Draws the scene that has just become `game.scenes.viewed`. */
  viewScene(scene: Scene | null): Promise<unknown>;
  placeableOf(token: TokenDocument): Placeable | null;
  controlledTokens(): TokenDocument[];
}

const missing = (what: string) => (): never => {
  throw lacks(what);
};

export const host: Host = {
  createSheet: missing("sheets"),
  registerSheet: missing("sheets"),
  createDialog: missing("createDialog"),
  deleteDialog: missing("deleteDialog"),
  renderMessage: missing("chat rendering"),
  notifyError: () => undefined,
  viewScene: () => Promise.resolve(),
  placeableOf: () => null,
  controlledTokens: () => [],
};

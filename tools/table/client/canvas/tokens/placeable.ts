import { Container, type IDestroyOptions } from "pixi.js";
import type { Data } from "../../../common/objects.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { Scene } from "../../documents/scene.ts";
import type { TokenDocument } from "../../documents/token.ts";
import type { User } from "../../documents/user.ts";
import { sceneView } from "../state.ts";
import type { TokenLayer } from "./layer.ts";
import { type FlagRule, type Flags, RenderFlags, TOKEN_FLAGS } from "./render-flags.ts";

/** The life cycle of an object on the canvas: drawn, refreshed, controlled and destroyed. */
export abstract class PlaceableObject extends Container {
  static RENDER_FLAGS: Record<string, FlagRule> = TOKEN_FLAGS;

  readonly document: TokenDocument;
  readonly scene: Scene = sceneView().scene;
  readonly layer: TokenLayer = sceneView().tokens;
  readonly renderFlags: RenderFlags;
  hover = false;
  /** On the copy that follows the pointer during a drag, the object being dragged. */
  _original: PlaceableObject | undefined;
  #controlled = false;
  #drawn = false;
  #drawing: Promise<unknown> = Promise.resolve();

  constructor(document: TokenDocument) {
    super();
    this.document = document;
    this.renderFlags = new RenderFlags(new.target.RENDER_FLAGS, this);
  }

  get id(): string {
    return this.document.id ?? "";
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isPreview(): boolean {
    return this._original !== undefined;
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  draw(options: Data = {}): Promise<this> {
    const done = this.#drawing.then(async () => {
      if (this.destroyed) return this;
      this.#drawn = this.renderable = false;
      this.clear();
      await this._draw(options);
      if (this.destroyed) return this;
      Hooks.callAll("drawToken", this);
      this.renderFlags.set({ refresh: true });
      this.#drawn = this.renderable = true;
      return this;
    });
    this.#drawing = done.catch(() => undefined);
    return done;
  }

  refresh(): this {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  applyRenderFlags(): void {
    if (!this.#drawn || this.destroyed || this.renderFlags.size === 0) return;
    const flags = this.renderFlags.clear();
    if (flags.redraw) return void this.draw();
    this._applyRenderFlags(flags);
    Hooks.callAll("refreshToken", this, flags);
  }

  override destroy(options?: IDestroyOptions | boolean): void {
    Hooks.callAll("destroyToken", this);
    this._destroy(options);
    super.destroy({ children: true });
  }

  control({ releaseOthers = true, ...options }: Data = {}): boolean {
    if (releaseOthers) for (const other of this.layer.controlled) if (other.id !== this.id) other.release();
    if (this.#controlled) return true;
    if (!this._canControl(game.user)) return false;
    this.#controlled = true;
    this._onControl(options);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(options: Data = {}): boolean {
    if (!this.#controlled) return true;
    this.#controlled = false;
    this._onRelease(options);
    Hooks.callAll("controlToken", this, false);
    return true;
  }

  _canControl(user: User): boolean {
    return !this.isPreview && this.document.testUserPermission(user, "OWNER");
  }

  abstract clear(): this;
  abstract _draw(options: Data): Promise<void>;
  abstract _applyRenderFlags(flags: Flags): void;
  abstract _destroy(options?: IDestroyOptions | boolean): void;
  abstract _onControl(options: Data): void;
  abstract _onRelease(options: Data): void;
}

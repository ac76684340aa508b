import { Container, Graphics, type IPointData, Point, Rectangle, Sprite, type TextStyle, type Texture } from "pixi.js";
import { CONST } from "../../../common/constants.ts";
import type { Data } from "../../../common/objects.ts";
import { game } from "../../core/game.ts";
import { clamp } from "../camera.ts";
import { sceneView } from "../state.ts";
import { PreciseText } from "../text.ts";
import { loadTexture } from "../textures.ts";
import { PlaceableObject } from "./placeable.ts";
import type { Flags } from "./render-flags.ts";
import { drawBar, drawBorder, drawReticule, drawTurnRing } from "./shapes.ts";
import { StatusIcons } from "./status-icons.ts";

type Bars = Container & { bar1: Graphics; bar2: Graphics };

/** How a token looks. Its parts are made by the first draw, and outlive later ones, as do a subclass's children. */
export abstract class TokenFigure extends PlaceableObject {
  /** The image: it lives in the primary group, not among the token's children. */
  mesh!: Sprite;
  border!: Graphics;
  bars!: Bars;
  effects!: StatusIcons;
  tooltip!: PreciseText;
  nameplate!: PreciseText;
  targetArrows!: Graphics;
  turnMarker: Graphics | null = null;
  texture: Texture | null = null;
  shape = new Rectangle();
  readonly #square = sceneView().grid.size;
  #icons: Promise<unknown> = Promise.resolve();

  abstract get isVisible(): boolean;
  abstract get isTargeted(): boolean;
  abstract _canViewMode(mode: number): boolean;
  abstract _getBorderColor(): number;

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get bounds(): Rectangle {
    return new Rectangle(this.document.x, this.document.y, this.w, this.h);
  }

  get center(): Point {
    const { x, y } = this.getCenterPoint();
    return new Point(x, y);
  }

  getCenterPoint({ x, y }: IPointData = this.document): IPointData {
    return { x: x + this.w / 2, y: y + this.h / 2 };
  }

  clear(): this {
    if (this.mesh) this.mesh.visible = false;
    return this;
  }

  async _draw(_options: Data): Promise<void> {
    const { src } = this.document.texture;
    this.texture = await loadTexture(src || CONST.DEFAULT_TOKEN, { fallback: CONST.DEFAULT_TOKEN });
    if (this.destroyed) return;
    if (!this.mesh) this.#createParts();
    if (this.texture) this.mesh.texture = this.texture;
    await this._drawEffects();
  }

  #createParts(): void {
    this.mesh = Object.assign(sceneView().primary.addChild(new Sprite()), { visible: false });
    this.border = this.addChild(new Graphics());
    const [bar1, bar2] = [new Graphics(), new Graphics()];
    this.bars = this.addChild(Object.assign(new Container(), { bar1, bar2 }));
    this.bars.addChild(bar1, bar2);
    this.tooltip = this.addChild(new PreciseText("", this._getTextStyle()));
    this.effects = this.addChild(new StatusIcons());
    this.targetArrows = this.addChild(new Graphics());
    this.nameplate = this.addChild(new PreciseText("", this._getTextStyle()));
    this.sortableChildren = true;
  }

  _destroy(): void {
    this.mesh?.destroy();
  }

  _applyRenderFlags(flags: Flags): void {
    if (flags.redrawEffects) void this.drawEffects();
    if (flags.refreshState) this._refreshState();
    if (flags.refreshVisibility) this._refreshVisibility();
    if (flags.refreshPosition) this._refreshPosition();
    if (flags.refreshRotation) this._refreshRotation();
    if (flags.refreshSize) this._refreshSize();
    if (flags.refreshMesh) this._refreshMesh();
    if (flags.refreshShape) this._refreshShape();
    if (flags.refreshBorder) this._refreshBorder();
    if (flags.refreshBars) this.drawBars();
    if (flags.refreshNameplate) this._refreshNameplate();
    if (flags.refreshTarget) this._refreshTarget();
    if (flags.refreshTooltip) this._refreshTooltip();
    if (flags.refreshEffects) this._refreshEffects();
    if (flags.refreshTurnMarker) this._refreshTurnMarker();
  }

  _refreshVisibility(): void {
    this.visible = this.isVisible;
    this.mesh.visible = this.visible && this.renderable;
  }

  _refreshState(): void {
    const { displayName, displayBars, disposition, sort } = this.document;
    const isSecret = disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.isOwner;
    this.alpha = this.isPreview ? 0.8 : 1;
    this.border.tint = this._getBorderColor();
    this.border.visible = !isSecret && (this.controlled || this.hover);
    this.nameplate.visible = !isSecret && this._canViewMode(displayName);
    this.bars.visible = !isSecret && this._canViewMode(displayBars);
    this.tooltip.visible = this.effects.visible = this.targetArrows.visible = !isSecret;
    this.zIndex = this.mesh.zIndex = sort + (this.controlled || this.hover ? 0.5 : 0);
    this.#fadeMesh();
  }

  /** Only the image of a hidden token fades; what a subclass draws does not. */
  #fadeMesh(): void {
    this.mesh.alpha = this.alpha * this.document.alpha * (this.document.hidden ? 0.5 : 1);
  }

  _refreshPosition(): void {
    if (!this.isPreview) this.position.set(this.document.x, this.document.y);
    this.mesh.position.copyFrom(this.getCenterPoint(this.position));
  }

  _refreshRotation(): void {
    this.mesh.angle = this.document._source.lockRotation ? 0 : this.document.rotation;
  }

  _refreshSize(): void {
    this._refreshMeshSizeAndScale();
    this.nameplate.anchor.set(0.5, 0);
    this.nameplate.position.set(this.w / 2, this.h + 2);
    this.tooltip.anchor.set(0.5, 1);
    this.tooltip.position.set(this.w / 2, -2);
  }

  _refreshMeshSizeAndScale(): void {
    const { scaleX, scaleY } = this.document.texture;
    const fit = Math.min(this.w / this.mesh.texture.width, this.h / this.mesh.texture.height);
    this.mesh.scale.set(fit * scaleX, fit * scaleY);
  }

  _refreshMesh(): void {
    this._refreshMeshSizeAndScale();
    this.mesh.anchor.set(0.5);
    this.mesh.tint = String(this.document.texture.tint ?? "#ffffff");
    this.#fadeMesh();
  }

  _refreshShape(): void {
    this.hitArea = this.shape = new Rectangle(0, 0, this.w, this.h);
  }

  _refreshBorder(): void {
    drawBorder(this.border, this, this.#square);
  }

  _refreshNameplate(): void {
    this.nameplate.text = this.document.name;
    this.nameplate.style = this._getTextStyle();
  }

  _refreshTooltip(): void {
    const { elevation } = this.document;
    this.tooltip.text = elevation ? `${elevation > 0 ? "+" : ""}${elevation} ${sceneView().grid.units}` : "";
  }

  _refreshTarget(): void {
    this.targetArrows.clear();
    if (this.isTargeted) drawReticule(this.targetArrows, this, this.#square);
  }

  _refreshTurnMarker(): void {
    const { combat } = game;
    if (combat?.started && combat.combatant?.tokenId === this.id && !this.isPreview) {
      this.turnMarker ??= this.addChildAt(new Graphics(), 0);
      drawTurnRing(this.turnMarker, this, this.#square);
    } else {
      this.turnMarker?.destroy();
      this.turnMarker = null;
    }
  }

  _getTextStyle(): TextStyle {
    const size = this.#square;
    return PreciseText.getTextStyle({
      fontSize: size * 0.24,
      strokeThickness: size / 25,
      lineJoin: "round",
      wordWrap: true,
      wordWrapWidth: this.w * 2.5,
    });
  }

  drawBars(): void {
    for (const [index, name] of (["bar1", "bar2"] as const).entries()) {
      const data = this.document.getBarAttribute(name);
      const bar = this.bars[name];
      bar.visible = data?.type === "bar" && Number(data.max) > 0;
      if (data?.type === "bar" && bar.visible)
        drawBar(bar, index, clamp(Number(data.value) / Number(data.max), 0, 1), this, this.#square);
    }
  }

  async drawEffects(): Promise<this> {
    await (this.#icons = this.#icons.then(() => this._drawEffects()));
    return this;
  }

  async _drawEffects(): Promise<void> {
    await this.effects.show(this.document.actor?.appliedEffects.filter(({ _showsIcon }) => _showsIcon) ?? []);
    this.renderFlags.set({ refreshEffects: true });
  }

  _refreshEffects(): void {
    this.effects.arrange(this, this.#square);
  }
}

import { ownVisibility } from "../data/visibility.ts";
import { fontsReady } from "./label.ts";
import { isClockOrCounter, type TokenArt, tokenArts } from "./token-art.ts";

interface Painted {
  layer: PIXI.Container;
  look: unknown;
  signature: string;
}

export class SystemToken extends foundry.canvas.placeables.Token {
  readonly #painted = new Map<TokenArt, Painted>();

  /** A clock or counter is not part of the map, so fog never covers it. */
  override get isVisible(): boolean {
    if (!isClockOrCounter(this.actor)) return super.isVisible;
    return ownVisibility(this.actor, game.user) ?? (game.user.isGM || !this.document.hidden);
  }

  protected override async _draw(options: Record<string, never> | undefined): Promise<void> {
    await Promise.all([super._draw(options), fontsReady()]);
  }

  protected override _refreshVisibility(): void {
    super._refreshVisibility();
    if (this.mesh && isClockOrCounter(this.actor)) this.mesh.visible = false;
  }

  protected override _applyRenderFlags(flags: foundry.canvas.placeables.Token.RenderFlags): void {
    super._applyRenderFlags(flags);
    if (flags.refreshState || flags.refreshSize) for (const art of tokenArts) this.#paint(art);
  }

  #paint(art: TokenArt): void {
    const look = this.actor && art.look(this.actor);
    const box = { width: this.w, height: this.h, square: this.scene.grid.size };
    const signature = JSON.stringify([look, box]);
    const before = this.#painted.get(art);
    if (before?.signature === signature && !before.layer.destroyed) return;
    if (before && !before.layer.destroyed) before.layer.destroy({ children: true });
    this.#painted.delete(art);
    if (look === null) return;
    const layer = this.addChild(new PIXI.Container());
    // Clicks on a token belong to Foundry.
    layer.eventMode = "none";
    this.#painted.set(art, { layer, look, signature });
    art.paint(layer, look, box, before?.look ?? null);
  }
}

import { Container, Graphics, Sprite } from "pixi.js";
import type { ActiveEffect } from "../../documents/active-effect.ts";
import { loadTexture } from "../textures.ts";
import type { Size } from "./shapes.ts";

const ICON_SIZE = 0.22;

/** A token's `effects`: icons in columns from its top left corner, and at most one large overlay. */
export class StatusIcons extends Container {
  readonly bg = this.addChild(new Graphics());
  overlay: Sprite | null = null;

  async show(effects: ActiveEffect[]): Promise<void> {
    const pictured = effects.filter(({ img }) => img);
    const textures = await Promise.all(pictured.map(({ img }) => loadTexture(img ?? "")));
    if (this.destroyed) return;
    for (const old of this.children.filter((child) => child !== this.bg)) old.destroy();
    const icons = textures.map((texture) => this.addChild(new Sprite(texture ?? undefined)));
    this.overlay = icons[pictured.findLastIndex((effect) => effect.getFlag("core", "overlay"))] ?? null;
  }

  arrange({ w, h }: Size, square: number): void {
    const size = square * ICON_SIZE;
    const rows = Math.max(1, Math.floor(h / size));
    const icons = this.children.filter((child) => child instanceof Sprite).filter((icon) => icon !== this.overlay);
    this.bg.clear().beginFill(0x000000, 0.7);
    for (const [index, icon] of icons.entries()) {
      Object.assign(icon, { width: size, height: size, x: Math.floor(index / rows) * size, y: (index % rows) * size });
      this.bg.drawRoundedRect(icon.x, icon.y, size, size, size / 8);
    }
    if (!this.overlay) return;
    const side = Math.min(w, h) * 0.6;
    this.bg.drawCircle(w / 2, h / 2, side * 0.7);
    Object.assign(this.overlay, { width: side, height: side, x: (w - side) / 2, y: (h - side) / 2 });
  }
}

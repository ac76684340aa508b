/** Durations on tokens: a badge for each condition, a free-standing counter's die, and the death window. */
import { counterOf } from "../data/actor/counter.ts";
import { isDying, luaFighterOf } from "../data/actor/fighter.ts";
import { conditionsInOrder } from "../data/actor/statuses.ts";
import { houseRules } from "../platform/house-rules.ts";
import { t } from "../platform/i18n.ts";
import type { durations } from "../rules/index.ts";
import { RING, wedge } from "../ui/clock-shape.ts";
import { dieShape } from "../ui/die-shape.ts";
import { label } from "./label.ts";
import type { TokenArt } from "./token-art.ts";

const COLORS = { night: 0x0a1016, face: 0x182635, die: 0x7fe9f5, lastDie: 0xffc966, spent: 0x76858f, blood: 0xff4d6a };
const LAST_DIE = 4;
/** In squares. */
const BADGE = 0.34;

/** A drawing whose own box runs from -50 to 50. */
function figure(layer: PIXI.Container, x: number, y: number, side: number): PIXI.Graphics {
  const graphics = layer.addChild(new PIXI.Graphics());
  graphics.position.set(x, y);
  graphics.scale.set(side / 100);
  return graphics;
}

function write(layer: PIXI.Container, x: number, y: number, ...[text, options]: Parameters<typeof label>): PIXI.Text {
  const drawn = layer.addChild(label(text, options));
  drawn.position.set(x, y);
  return drawn;
}

function drawDie(graphics: PIXI.Graphics, die: number, color = die === LAST_DIE ? COLORS.lastDie : COLORS.die): void {
  const { outline, face } = dieShape(die);
  graphics.lineStyle(6, COLORS.night).beginFill(color).drawPolygon(outline).endFill();
  graphics.lineStyle(0).beginFill(COLORS.face).drawPolygon(face).endFill();
}

function drawRing(graphics: PIXI.Graphics, filled: number, size: number, color: number, inner: number): void {
  for (let index = 0; index < size; index++) {
    const points = wedge(index, size, { inner }).map((length) => (length * 50) / RING.outer);
    graphics
      .beginFill(index < filled ? color : COLORS.face)
      .drawPolygon(points)
      .endFill();
  }
}

/** Returns what is written on it. */
function drawBadge(graphics: PIXI.Graphics, { type, die, size, filled }: durations.RunningDuration): string {
  if (type === "counter") {
    drawDie(graphics, die);
    return String(die);
  }
  graphics.lineStyle(7, COLORS.spent).beginFill(COLORS.night).drawCircle(0, 0, 46).endFill();
  drawRing(graphics.lineStyle(0), filled, size, COLORS.lastDie, RING.inner + 10);
  return String(size - filled);
}

/**
 * Foundry draws each condition's icon down the token's left edge. A badge adds only what the icon cannot say, which is
 * how long a counter or a clock has left. The badges run down the right edge in the same order.
 */
export const badgeArt: TokenArt<durations.RunningDuration[]> = {
  look: (actor) => {
    const timed = conditionsInOrder(actor).filter(({ duration: { type } }) => type === "counter" || type === "clock");
    return timed.length ? timed.map(({ running }) => running) : null;
  },
  paint(layer, running, { width, height, square }) {
    const side = square * BADGE;
    const room = Math.max(2, Math.round(height / side));
    const shown = running.length > room ? running.slice(0, room - 1) : running;
    const x = width - side / 4;
    const y = (index: number): number => side * (index + 0.5);
    const text = { size: side * 0.5 };
    shown.forEach((duration, index) => {
      write(layer, x, y(index), drawBadge(figure(layer, x, y(index), side), duration), text);
    });
    if (shown !== running) write(layer, x, y(shown.length), `+${running.length - shown.length}`, text);
  },
};

export const counterArt: TokenArt<{ name: string; die: number; ended: boolean; faint: boolean }> = {
  look: (actor) => {
    const counter = counterOf(actor);
    return counter && { name: actor.name, die: counter.die, ended: counter.ended, faint: counter.hidden };
  },
  paint(layer, { name, die, ended, faint }, { width, height, square }) {
    const side = Math.min(width, height);
    const graphics = figure(layer, width / 2, height / 2, side);
    if (ended) drawDie(graphics, LAST_DIE, COLORS.spent);
    else drawDie(graphics, die);
    graphics.alpha = faint ? 0.5 : 1;
    write(layer, width / 2, height / 2, ended ? t("FL.Counter.end") : String(die), {
      size: side * (ended ? 0.22 : 0.38),
    });
    write(layer, width / 2, height, name, { size: square * 0.2, display: true, wrap: square * 2.4 }).anchor.set(0.5, 0);
  },
};

/** L27: a ring around the fallen. Full means last chance. */
export const dyingArt: TokenArt<{ turns: number; size: number }> = {
  look: (actor) => {
    const fighter = luaFighterOf(actor);
    return fighter && isDying(fighter) ? { turns: fighter.dyingTurns, size: houseRules().lua.deathWindow } : null;
  },
  paint(layer, { turns, size }, { width, height, square }) {
    const side = Math.min(width, height);
    const graphics = figure(layer, width / 2, height / 2, side);
    graphics.beginFill(COLORS.night, 0.45).drawCircle(0, 0, 50).endFill();
    drawRing(graphics.lineStyle(1.5, COLORS.blood), turns, size, COLORS.blood, RING.outer - 16);
    write(layer, width / 2, height / 2, `${Math.min(turns, size)}/${size}`, { size: square * 0.26 });
  },
};

import type { Point } from "../platform/grid.ts";
import { Refusal } from "../platform/refusal.ts";
import { createToken, isFree } from "../platform/tokens.ts";

export type { Point };

/** Puts an actor's token on the scene in view: around a point, or in the first free place from the middle of the screen. */
export async function placeToken(actor: Actor.Implementation, point?: Point): Promise<void> {
  const { scene, stage, dimensions } = canvas;
  if (!canvas.ready || !scene || !stage || !dimensions) throw new Refusal("FL.Clock.Refusal.noScene");
  const { size, sceneRect } = dimensions;
  const { width, height } = actor.prototypeToken;
  const corner = (centre: number, squares: number, min: number, max: number): number =>
    Math.round((point ? centre - (squares * size) / 2 : Math.max(min, Math.min(centre, max) - squares * size)) / size) *
    size;
  const { x: centreX, y: centreY } = point ?? stage.pivot;
  const start = {
    x: corner(centreX, width, sceneRect.left, sceneRect.right),
    y: corner(centreY, height, sceneRect.top, sceneRect.bottom),
  };
  // The candidate places are one square apart, which leaves room for a name.
  const nearby = [0, 1, -1].flatMap((row) =>
    [0, 1, -1, 2, -2].map((column) => ({
      x: start.x + column * (width + 1) * size,
      y: start.y + row * (height + 1) * size,
    })),
  );
  const place = point
    ? start
    : (nearby.find((spot) => sceneRect.contains(spot.x, spot.y) && isFree(scene, spot, actor)) ?? start);
  await createToken(actor, scene, place);
}

/** Creates tokens. None of this needs the canvas. */
import type { Point } from "./grid.ts";
import { tokenLevel } from "./version.ts";

/** The token lands on the spaces nearest to `corner`, whatever the scene's grid. `data` may give it an `_id`. */
export async function createToken(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  corner: Point,
  data: { _id?: string; hidden?: boolean; actorLink?: boolean } = {},
): Promise<void> {
  const token = await actor.getTokenDocument({ ...corner, ...tokenLevel(scene), ...data }, { parent: scene });
  const { x, y } = token.getSnappedPosition();
  token.updateSource({ x: Math.round(x), y: Math.round(y) });
  await scene.createEmbeddedDocuments("Token", [token.toObject()], { keepId: data._id !== undefined });
}

/** Whether an actor's token would cover no other, with its top left corner at this point. */
export function isFree(scene: Scene.Implementation, { x, y }: Point, actor: Actor.Implementation): boolean {
  const { width, height } = actor.prototypeToken;
  const { size } = scene.grid;
  return scene.tokens.contents.every(
    ({ _source: other }) =>
      x >= other.x + other.width * size ||
      other.x >= x + width * size ||
      y >= other.y + other.height * size ||
      other.y >= y + height * size,
  );
}

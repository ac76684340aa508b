/** R26: who stands in an area. */
import { fighterOf } from "../data/actor/fighter.ts";
import { isWalledOff, isWithin, type Point, spacesApart, spacesOf } from "../platform/grid.ts";
import { isInSight } from "./targets.ts";

/** Everything within `radius` spaces of an origin, which is one space or all the spaces of a token. */
export interface Area {
  scene: Scene.Implementation;
  origin: Point[];
  radius: number;
}

export interface Caught {
  token: TokenDocument.Implementation;
  /** The games have no rule for cover, so a wall is reported and the GM decides. */
  behindWall: boolean;
}

export function covers({ scene, origin, radius }: Area, spaces: readonly Point[]): boolean {
  return isWithin(spacesApart(scene.grid, origin, spaces), radius);
}

/** An area never catches a clock, a counter, a hidden token or one that this user cannot see. */
export function caughtIn(area: Area): Caught[] {
  const { scene, origin } = area;
  const isDrawn = canvas.ready && canvas.scene === scene;
  return scene.tokens.contents.flatMap((token) => {
    if (token.hidden || !(isDrawn ? token.object?.isVisible : isInSight(token)) || !fighterOf(token.actor)) return [];
    const spaces = spacesOf(token);
    return covers(area, spaces) ? { token, behindWall: isWalledOff(scene, origin, spaces) } : [];
  });
}

import { BaseGrid, type Coordinates, type Offset, type Point } from "./base.ts";

/** It has no spaces: an offset is a pixel, and every path is a straight line. */
export class GridlessGrid extends BaseGrid {
  getOffset(place: Coordinates): Offset {
    return "i" in place ? { i: place.i, j: place.j } : { i: Math.floor(place.y), j: Math.floor(place.x) };
  }

  getCenterPoint(place: Coordinates): Point {
    return "i" in place ? { x: place.j, y: place.i } : { x: place.x, y: place.y };
  }

  getShape(): Point[] {
    return [];
  }

  protected _length(from: Point, to: Point): number {
    return Math.hypot(to.x - from.x, to.y - from.y) / this.size;
  }

  protected _moves(): number {
    return 0;
  }

  _tokenSpaces(): Point[] {
    return [];
  }
}

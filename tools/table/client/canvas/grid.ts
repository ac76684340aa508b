import { type IPointData, Rectangle } from "pixi.js";
import { CONST } from "../../common/constants.ts";
import { lacks } from "../core/version.ts";

export interface Offset {
  i: number;
  j: number;
}

type Coordinates = Offset | IPointData;

interface GridSettings {
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

export interface Dimensions {
  width: number;
  height: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  rect: Rectangle;
  sceneRect: Rectangle;
  size: number;
  distance: number;
  distancePixels: number;
  units: string;
  uiScale: number;
}

export class SquareGrid {
  readonly type = CONST.GRID_TYPES.SQUARE;
  readonly isSquare = true;
  readonly isGridless = false;
  readonly isHexagonal = false;
  readonly size: number;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly distance: number;
  readonly units: string;
  readonly diagonals: number;

  constructor({ size, distance, units, diagonals }: GridSettings) {
    if (diagonals !== CONST.GRID_DIAGONALS.EQUIDISTANT) throw lacks("grids whose diagonals count more than one");
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.diagonals = diagonals;
  }

  /** `i` is the row and `j` the column. */
  getOffset(place: Coordinates): Offset {
    if ("i" in place) return { i: place.i, j: place.j };
    return { i: Math.floor(place.y / this.size), j: Math.floor(place.x / this.size) };
  }

  getTopLeftPoint(place: Coordinates): IPointData {
    const { i, j } = this.getOffset(place);
    return { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(place: Coordinates): IPointData {
    const { x, y } = this.getTopLeftPoint(place);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  /** Spaces are counted between squares, but distance between the exact points given. */
  measurePath(waypoints: Coordinates[]): Measurement {
    const total = { distance: 0, cost: 0, spaces: 0, diagonals: 0 };
    const points = waypoints.map((place) => ("i" in place ? this.getCenterPoint(place) : place));
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      const [start, end] = [this.getOffset(from), this.getOffset(to)];
      const steps = [Math.abs(end.i - start.i), Math.abs(end.j - start.j)];
      total.spaces += Math.max(...steps);
      total.diagonals += Math.min(...steps);
      total.distance += (Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / this.size) * this.distance;
    }
    return { ...total, cost: total.spaces * this.distance };
  }

  /** The padding around a scene is rounded up to whole squares. */
  calculateDimensions(sceneWidth: number, sceneHeight: number, padding: number): Dimensions {
    const { size, distance, units } = this;
    const sceneX = Math.ceil((sceneWidth * padding) / size) * size;
    const sceneY = Math.ceil((sceneHeight * padding) / size) * size;
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return {
      ...{ width, height, sceneX, sceneY, sceneWidth, sceneHeight, size, distance, units },
      rect: new Rectangle(0, 0, width, height),
      sceneRect: new Rectangle(sceneX, sceneY, sceneWidth, sceneHeight),
      distancePixels: size / distance,
      uiScale: size / 100,
    };
  }
}

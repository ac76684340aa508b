import { CONST } from "../../../common/constants.ts";

export interface Point {
  x: number;
  y: number;
}

/** `i` is the row and `j` the column. */
export interface Offset {
  i: number;
  j: number;
}

export type Coordinates = Offset | Point;

export interface Size {
  width: number;
  height: number;
}

export interface GridSettings {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

/** What the three kinds of grid share. It needs no canvas, since a scene has its grid whether it is drawn or not. */
export abstract class BaseGrid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  sizeX: number;
  sizeY: number;

  constructor({ type, size, distance, units }: GridSettings) {
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
  }

  abstract getOffset(place: Coordinates): Offset;
  abstract getCenterPoint(place: Coordinates): Point;
  /** The corners of a space, relative to its centre. */
  abstract getShape(): Point[];
  /** The length of the shortest path between two points, in spaces and fractions of one. */
  protected abstract _length(from: Point, to: Point): number;
  /** The number of moves between the spaces that hold two points. */
  protected abstract _moves(from: Point, to: Point): number;
  /** The centres of the spaces that a token of this many spaces covers, relative to its top left corner. */
  abstract _tokenSpaces(size: Size): Point[];

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return !this.isGridless && !this.isSquare;
  }

  /** The size in pixels of a token of this many spaces. */
  _tokenSize({ width, height }: Size): Size {
    return { width: width * this.size, height: height * this.size };
  }

  getTopLeftPoint(place: Coordinates): Point {
    const { x, y } = this.getCenterPoint(place);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(place: Coordinates): Point[] {
    const centre = this.getCenterPoint(place);
    return this.getShape().map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }

  /** The first row and column that a rectangle may touch, then the first past it. */
  getOffsetRange({ x, y, width, height }: Point & Size): [number, number, number, number] {
    const [first, last] = [this.getOffset({ x, y }), this.getOffset({ x: x + width - 1, y: y + height - 1 })];
    const margin = Number(this.isHexagonal);
    return [first.i - margin, first.j - margin, last.i + 1 + margin, last.j + 1 + margin];
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this._moves(this.getCenterPoint(a), this.getCenterPoint(b)) === 1;
  }

  /** Spaces are counted between the spaces that hold the waypoints, but distance between the exact points given. */
  measurePath(waypoints: Coordinates[]): { distance: number; spaces: number } {
    const total = { distance: 0, spaces: 0 };
    const points = waypoints.map((place) => ("i" in place ? this.getCenterPoint(place) : place));
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      total.spaces += this._moves(from, to);
      total.distance += this._length(from, to) * this.distance;
    }
    return total;
  }

  /** The padding around a scene is rounded up to whole spaces. */
  calculateDimensions(sceneWidth: number, sceneHeight: number, padding: number): Point & Size {
    const [x, y] = [this._padding(sceneWidth * padding, "x"), this._padding(sceneHeight * padding, "y")];
    return { x, y, width: sceneWidth + 2 * x, height: sceneHeight + 2 * y };
  }

  protected _padding(least: number, _axis: keyof Point): number {
    return Math.ceil(least / this.size) * this.size;
  }
}

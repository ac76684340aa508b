import { CONST } from "../../../common/constants.ts";
import { lacks } from "../../core/version.ts";
import { BaseGrid, type Coordinates, type GridSettings, type Offset, type Point, type Size } from "./base.ts";

const { EQUIDISTANT, EXACT, APPROXIMATE, RECTILINEAR } = CONST.GRID_DIAGONALS;
const DIAGONAL_LENGTHS: Record<number, number> = {
  [EQUIDISTANT]: 1,
  [EXACT]: Math.SQRT2,
  [APPROXIMATE]: 1.5,
  [RECTILINEAR]: 2,
};

export class SquareGrid extends BaseGrid {
  readonly diagonals: number;
  readonly #diagonalLength: number;

  constructor(settings: GridSettings) {
    super(settings);
    const length = DIAGONAL_LENGTHS[settings.diagonals];
    if (!length) throw lacks("alternating and illegal diagonals");
    this.diagonals = settings.diagonals;
    this.#diagonalLength = length;
  }

  getOffset(place: Coordinates): Offset {
    if ("i" in place) return { i: place.i, j: place.j };
    return { i: Math.floor(place.y / this.size), j: Math.floor(place.x / this.size) };
  }

  getCenterPoint(place: Coordinates): Point {
    const { i, j } = this.getOffset(place);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }

  override measurePath(waypoints: Coordinates[]): { distance: number; spaces: number; diagonals: number } {
    const offsets = waypoints.map((place) => this.getOffset(place));
    const diagonals = offsets.reduce((total, { i, j }, index) => {
      const from = offsets[index - 1] ?? { i, j };
      return total + Math.min(Math.abs(i - from.i), Math.abs(j - from.j));
    }, 0);
    return { ...super.measurePath(waypoints), diagonals };
  }

  protected _length(from: Point, to: Point): number {
    const [across, down] = [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size];
    return Math.abs(across - down) + Math.min(across, down) * this.#diagonalLength;
  }

  protected _moves(from: Point, to: Point): number {
    const [start, end] = [this.getOffset(from), this.getOffset(to)];
    return Math.max(Math.abs(end.i - start.i), Math.abs(end.j - start.j));
  }

  _tokenSpaces({ width, height }: Size): Point[] {
    const along = (length: number): number[] => {
      const count = Math.max(1, Math.round(length));
      return Array.from({ length: count }, (_, index) => ((length - count) / 2 + index + 0.5) * this.size);
    };
    return along(height).flatMap((y) => along(width).map((x) => ({ x, y })));
  }
}

import { CONST } from "../../../common/constants.ts";
import { BaseGrid, type Coordinates, type GridSettings, type Offset, type Point, type Size } from "./base.ts";

const { HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;

/** The arithmetic is written for rows of hexes. A grid of columns is the same with its two axes swapped. */
export class HexagonalGrid extends BaseGrid {
  readonly columns: boolean;
  readonly even: boolean;
  /** From one corner of a hex to the opposite one. `size` is from side to side. */
  readonly #long: number;

  constructor(settings: GridSettings) {
    super(settings);
    this.columns = settings.type === HEXODDQ || settings.type === HEXEVENQ;
    this.even = settings.type === HEXEVENR || settings.type === HEXEVENQ;
    this.#long = (this.size * 2) / Math.sqrt(3);
    this[this.columns ? "sizeX" : "sizeY"] = this.#long;
  }

  #swap({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  /** Rows are numbered from one, and those that are offset start half a hex early. */
  #shift(row: number): number {
    return ((row + 1) % 2 === 0) === this.even ? 0.5 : 0;
  }

  #centre(row: number, place: number): Point {
    return { x: (place + 0.5 - this.#shift(row)) * this.size, y: (0.75 * row + 0.5) * this.#long };
  }

  /** A point lies in the hex whose centre is nearest. */
  getOffset(coordinates: Coordinates): Offset {
    if ("i" in coordinates) return { i: coordinates.i, j: coordinates.j };
    const { x, y } = this.#swap(coordinates);
    const inRow = (row: number): { row: number; place: number; away: number } => {
      const place = Math.floor(x / this.size + this.#shift(row));
      const centre = this.#centre(row, place);
      return { row, place, away: Math.hypot(centre.x - x, centre.y - y) };
    };
    const lower = inRow(Math.floor(y / (0.75 * this.#long)));
    const upper = inRow(lower.row - 1);
    const { row, place } = upper.away < lower.away ? upper : lower;
    return this.columns ? { i: place, j: row } : { i: row, j: place };
  }

  getCenterPoint(coordinates: Coordinates): Point {
    const { i, j } = this.getOffset(coordinates);
    return this.#swap(this.columns ? this.#centre(j, i) : this.#centre(i, j));
  }

  getShape(): Point[] {
    const first = this.columns ? Math.PI : -Math.PI / 2;
    return Array.from({ length: 6 }, (_, corner) => {
      const angle = first + (corner * Math.PI) / 3;
      return { x: (Math.cos(angle) * this.#long) / 2, y: (Math.sin(angle) * this.#long) / 2 };
    });
  }

  /** Each row crossed also carries the path half a hex along. The result keeps its floating-point error. */
  protected _length(from: Point, to: Point): number {
    const { x, y } = this.#swap({ x: to.x - from.x, y: to.y - from.y });
    const rows = Math.abs(y) / (0.75 * this.#long);
    return rows + Math.max(0, Math.abs(x) / this.size - rows / 2);
  }

  protected _moves(from: Point, to: Point): number {
    return Math.round(this._length(this.getCenterPoint(from), this.getCenterPoint(to)));
  }

  override _tokenSize({ width, height }: Size): Size {
    const spaces = this.#swap({ x: width, y: height });
    const { x, y } = this.#swap({ x: spaces.x * this.size, y: (0.75 * spaces.y + 0.25) * this.#long });
    return { width: x, height: y };
  }

  /** Foundry's ellipse: 3 hexes at size 2, and 7 at size 3. */
  _tokenSpaces({ width, height }: Size): Point[] {
    const { x: widest, y: rows } = this.#swap({ x: Math.ceil(width), y: Math.ceil(height) });
    return Array.from({ length: rows }, (_, row) => {
      const missing = Math.min(widest - 1, Math.abs(row - Math.floor((rows - 1) / 2)));
      return Array.from({ length: widest - missing }, (_, place) =>
        this.#swap({ x: (missing / 2 + place + 0.5) * this.size, y: (0.75 * row + 0.5) * this.#long }),
      );
    }).flat();
  }

  protected override _padding(least: number, axis: keyof Point): number {
    const step = (axis === "x") === this.columns ? 1.5 * this.#long : this.size;
    return Math.ceil(least / step) * step;
  }
}

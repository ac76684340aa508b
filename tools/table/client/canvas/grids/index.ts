import { CONST } from "../../../common/constants.ts";
import type { BaseGrid, GridSettings } from "./base.ts";
import { GridlessGrid } from "./gridless.ts";
import { HexagonalGrid } from "./hexagonal.ts";
import { SquareGrid } from "./square.ts";

export function createGrid(settings: GridSettings): BaseGrid {
  if (settings.type === CONST.GRID_TYPES.GRIDLESS) return new GridlessGrid(settings);
  return settings.type === CONST.GRID_TYPES.SQUARE ? new SquareGrid(settings) : new HexagonalGrid(settings);
}

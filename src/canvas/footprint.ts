import type { rift } from "../rules/index.ts";

/** A token's place in squares. It needs no canvas. */
export function footprintOf({ x, y, width, height, parent }: TokenDocument.Implementation): rift.Footprint {
  const size = parent?.grid.size ?? 1;
  return { x: x / size, y: y / size, width, height };
}

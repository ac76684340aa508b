import type { rift } from "../rules/index.ts";

/** A token's place in squares, from its source: Foundry animates the prepared values. It needs no canvas. */
export function footprintOf({ _source, parent }: TokenDocument.Implementation): Required<rift.Footprint> {
  const { x, y, width, height } = _source;
  const size = parent?.grid.size ?? 1;
  return { x: x / size, y: y / size, width, height };
}

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGrid } from "../../tools/table/client/canvas/grids/index.ts";

const gridOf = (type, diagonals = 0) => createGrid({ type, size: 100, distance: 5, units: "ft", diagonals });
const offsets = fc.record({ i: fc.integer({ min: -5, max: 30 }), j: fc.integer({ min: -5, max: 30 }) });
const around = ({ i, j }, reach) =>
  Array.from({ length: (2 * reach + 1) ** 2 }, (_, index) => ({
    i: i - reach + Math.floor(index / (2 * reach + 1)),
    j: j - reach + (index % (2 * reach + 1)),
  }));

describe.each([2, 3, 4, 5])("a hexagonal grid of type %i", (type) => {
  const grid = gridOf(type);

  test("finds a hex again from any point just inside its corners", () => {
    fc.assert(
      fc.property(offsets, (offset) => {
        const { x, y } = grid.getCenterPoint(offset);
        for (const corner of grid.getShape()) {
          const { i, j } = grid.getOffset({ x: x + corner.x * 0.98, y: y + corner.y * 0.98 });
          expect([i - offset.i, j - offset.j].map(Math.abs)).toEqual([0, 0]);
        }
      }),
    );
  });

  test("has 6 hexes at one step, 12 at two and 18 at three", () => {
    fc.assert(
      fc.property(offsets, (offset) => {
        const steps = around(offset, 4).map((other) => grid.measurePath([offset, other]).spaces);
        expect([1, 2, 3].map((ring) => steps.filter((one) => one === ring).length)).toEqual([6, 12, 18]);
      }),
    );
  });

  test("gives tokens of sizes 1 to 4 their 1, 3, 7 and 12 hexes", () => {
    expect([1, 2, 3, 4].map((size) => grid._tokenSpaces({ width: size, height: size }).length)).toEqual([1, 3, 7, 12]);
  });
});

test.each([
  ["squares whose diagonals count 1", 1, 0, 20],
  ["squares whose diagonals count 1.5", 1, 2, 27.5],
  ["squares whose diagonals count 2", 1, 3, 35],
  ["no grid", 0, 0, 25],
])("three across and four down, on %s", (_name, type, diagonals, distance) => {
  const path = [
    { x: 50, y: 50 },
    { x: 350, y: 450 },
  ];
  expect(gridOf(type, diagonals).measurePath(path).distance).toBe(distance);
});

import { expect, test } from "vitest";
import { KIND_LOOKS, RING, wedge } from "../src/ui/clock-shape.ts";

/** A polygon's corners, as the share of a turn from twelve o'clock and the distance from the centre. */
function polar(polygon) {
  return Array.from({ length: polygon.length / 2 }, (_, corner) => {
    const [x, y] = polygon.slice(corner * 2);
    return { turn: (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1, radius: Math.hypot(x, y) };
  });
}

test("R21: at every size, each segment fills most of its own slice, clockwise from the top", () => {
  for (let size = 2; size <= 60; size++) {
    for (let index = 0; index < size; index++) {
      const turns = polar(wedge(index, size)).map(({ turn }) => turn * size - index);
      expect(Math.min(...turns)).toBeGreaterThan(0);
      expect(Math.max(...turns)).toBeLessThan(1);
      expect(Math.max(...turns) - Math.min(...turns)).toBeGreaterThan(0.8);
    }
  }
});

test("R22: each kind has a frame and a sign of its own, clear of the segments", () => {
  const looks = Object.values(KIND_LOOKS);
  expect(new Set(looks.flatMap(({ frame, glyph }) => [frame.join(), glyph.join()])).size).toBe(8);
  for (const { frame, glyph } of looks) {
    expect(polar(frame).every(({ radius }) => radius > RING.outer && radius <= 100)).toBe(true);
    expect(polar(glyph).every(({ radius }) => radius < RING.inner)).toBe(true);
  }
});

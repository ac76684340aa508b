import type { Point } from "../platform/grid.ts";

type Actor = Actor.Implementation;

/** The actor of the topmost token under a point, among those that this user sees and that fit. */
export function actorAt({ x, y }: Point, fits: (actor: Actor | null) => unknown): Actor | undefined {
  const under = (canvas.tokens?.placeables ?? []).filter(
    ({ bounds, visible, actor }) => visible && fits(actor) && bounds.contains(x, y),
  );
  return under.sort((a, b) => b.document.sort - a.document.sort)[0]?.actor ?? undefined;
}

/** R26: placing an area. It is an overlay of our own, which targets the tokens in it and leaves nothing on the scene. */
import { centreOf, type Point, scaleOf, spacesApart, spacesOf } from "../platform/grid.ts";
import { t } from "../platform/i18n.ts";
import { notify, Refusal } from "../platform/refusal.ts";
import { type Caught, caughtIn } from "../rolls/areas.ts";
import { rangeTag } from "../ui/range-tag.ts";
import { drawArea } from "./area-art.ts";

/** Lengths are in grid spaces. */
export interface AreaSetup {
  radius: number;
  /** The token of whoever places it. */
  from?: TokenDocument.Implementation;
  reach?: number | null;
}

export interface PlacedArea {
  caught: Caught[];
  /** From whoever placed it to its centre. Null if they have no token on this scene. */
  distance: number | null;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

let cancelPlacing: (() => void) | undefined;

/** Makes these tokens the user's targets, in place of any others. */
export function setTargets(caught: readonly Caught[]): void {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  for (const { token } of caught) token.object?.setTarget(true, { releaseOthers: false });
}

/** Stops targeting everyone but these actors. */
export function keepTargets(kept: readonly { uuid: string }[]): void {
  for (const token of [...game.user.targets]) {
    if (!kept.some(({ uuid }) => uuid === token.actor?.uuid)) token.setTarget(false, { releaseOthers: false });
  }
}

/** The centre of the next space in a direction. On hexes, going by row and column keeps the path from drifting. */
function step(grid: foundry.grid.BaseGrid, from: Point, { x, y }: Point): Point {
  if (grid.isGridless) return { x: from.x + x * grid.size, y: from.y + y * grid.size };
  const { i, j } = grid.getOffset(from);
  return grid.getCenterPoint({ i: i + y, j: j + x });
}

/** Previews an area under the pointer until a click or Enter places it. Resolves to null after Escape or a change of scene. */
export function placeArea({ radius, from, reach = null }: AreaSetup): Promise<PlacedArea | null> {
  const { app, scene, controls } = canvas;
  if (!canvas.ready || !app || !scene || !controls) throw new Refusal("FL.Combat.Refusal.noCanvas");
  cancelPlacing?.();
  const { grid } = scene;
  const placer = from?.parent === scene ? from : undefined;
  const spaceAt = ({ x, y }: Point): Point => grid.getCenterPoint({ x, y });
  const overlay = controls.addChild(Object.assign(new PIXI.Container(), { name: "fl-area", eventMode: "none" }));
  let centre = spaceAt(placer ? centreOf(placer) : canvas.mousePosition);
  const measure = (): PlacedArea => ({
    caught: caughtIn({ scene, origin: [centre], radius }),
    distance: placer ? spacesApart(grid, spacesOf(placer), [centre]) : null,
  });
  const moveTo = (point: Point): void => {
    centre = point;
    const { caught, distance } = measure();
    drawArea(overlay, { scene, centre, radius, caught, range: rangeTag({ distance, scale: scaleOf(scene) }, reach) });
  };
  moveTo(centre);
  notify("info", t("FL.Combat.Area.hint"));

  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (isPlaced: boolean): void => {
      listening.abort();
      Hooks.off("canvasTearDown", tearDown);
      cancelPlacing = undefined;
      overlay.destroy({ children: true });
      const placed = isPlaced ? measure() : null;
      if (placed) setTargets(placed.caught);
      resolve(placed);
    };
    cancelPlacing = () => finish(false);
    const tearDown = Hooks.on("canvasTearDown", cancelPlacing);
    const follow = (event: PointerEvent): boolean => {
      if (event.target !== app.view) return false;
      const point = spaceAt(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
      if (point.x !== centre.x || point.y !== centre.y) moveTo(point);
      return true;
    };
    const onPress = (event: PointerEvent): void => {
      if (event.button !== 0 || !follow(event)) return;
      event.stopPropagation();
      // Without this, the press would take the focus from the dialog that opens next.
      event.preventDefault();
      finish(true);
    };
    const onKey = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== "Enter" && event.key !== "Escape") return;
      event.stopPropagation();
      event.preventDefault();
      if (arrow) moveTo(step(grid, centre, arrow));
      else if (!event.repeat) finish(event.key === "Enter");
    };
    // The events are captured so that Foundry does not also select a token, move one or close a window.
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("pointermove", follow, options);
    window.addEventListener("pointerdown", onPress, options);
    window.addEventListener("keydown", onKey, options);
  });
}

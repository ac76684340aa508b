/** R26: an area is our own passing overlay. It targets the tokens in it and leaves nothing on the scene. */
import { fighterOf } from "../data/actor/fighter.ts";
import { footprintOf } from "../platform/footprint.ts";
import { t } from "../platform/i18n.ts";
import { notify, Refusal } from "../platform/refusal.ts";
import { rift } from "../rules/index.ts";
import { rangeTag } from "../ui/range-tag.ts";
import { drawArea } from "./area-art.ts";

export interface AreaSetup {
  radius: number;
  /** Where whoever places it stands, and how far they reach. */
  from?: rift.Footprint;
  reach?: number | null;
}

const ARROWS: Readonly<Record<string, rift.Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

let cancelPlacing: (() => void) | undefined;

/** Never a clock or a counter, nor a token that is hidden or that this user cannot see. */
function tokensIn(centre: rift.Square, radius: number): Token.Implementation[] {
  return (canvas.tokens?.placeables ?? []).filter(
    ({ actor, isVisible, document }) =>
      fighterOf(actor) && isVisible && !document.hidden && rift.inArea(footprintOf(document), centre, radius),
  );
}

function target(tokens: Token.Implementation[]): void {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  for (const token of tokens) token.setTarget(true, { releaseOthers: false });
}

/**
 * Previews an area under the pointer until a click or Enter places it. Resolves to its centre's distance, or to
 * null after Escape or a change of scene.
 */
export function placeArea({ radius, from, reach = null }: AreaSetup): Promise<{ distance: number | null } | null> {
  const { app, scene, controls } = canvas;
  if (!canvas.ready || !app || !scene || !controls) throw new Refusal("FL.Combat.Refusal.noCanvas");
  cancelPlacing?.();
  const { size } = scene.grid;
  const squareAt = ({ x, y }: rift.Square): rift.Square => ({ x: Math.floor(x / size), y: Math.floor(y / size) });
  const overlay = controls.addChild(Object.assign(new PIXI.Container(), { name: "fl-area", eventMode: "none" }));
  let centre = from ? { x: Math.round(from.x), y: Math.round(from.y) } : squareAt(canvas.mousePosition);
  const distance = (): number | null => (from ? rift.distance(from, centre) : null);
  const moveTo = (square: rift.Square): void => {
    centre = square;
    const caught = tokensIn(centre, radius).map(({ document }) => footprintOf(document));
    drawArea(overlay, { centre, radius, size, caught, range: rangeTag({ distance: distance() }, reach) });
  };
  moveTo(centre);
  notify("info", t("FL.Combat.Area.hint"));

  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (placed: boolean): void => {
      listening.abort();
      Hooks.off("canvasTearDown", tearDown);
      cancelPlacing = undefined;
      overlay.destroy({ children: true });
      if (placed) target(tokensIn(centre, radius));
      resolve(placed ? { distance: distance() } : null);
    };
    cancelPlacing = () => finish(false);
    const tearDown = Hooks.on("canvasTearDown", cancelPlacing);
    const follow = (event: PointerEvent): boolean => {
      if (event.target !== app.view) return false;
      const square = squareAt(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
      if (square.x !== centre.x || square.y !== centre.y) moveTo(square);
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
      if (arrow) moveTo({ x: centre.x + arrow.x, y: centre.y + arrow.y });
      else if (!event.repeat) finish(event.key === "Enter");
    };
    // Captured, so that Foundry does not also select a token, move one or close a window.
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("pointermove", follow, options);
    window.addEventListener("pointerdown", onPress, options);
    window.addEventListener("keydown", onKey, options);
  });
}

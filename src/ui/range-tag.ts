import { isWithin, type Scale, scaleOf } from "../platform/grid.ts";
import { decimal, t } from "../platform/i18n.ts";
import { currentScene } from "../platform/scene.ts";

export interface RangeTag {
  text: string;
  /** It is out of range or behind a wall, and is shown as a warning. */
  far: boolean;
}

/** A number of spaces in a scene's units, such as "15 ft". */
export function lengthLabel(spaces: number, { distance, units }: Scale = scaleOf(currentScene())): string {
  return `${decimal(spaces * distance)}\u00a0${units}`.trim();
}

/** R25: a distance, with a warning when it is past the reach or behind a wall. It never blocks anything. */
export function rangeTag(
  { distance, scale, behindWall = false }: { distance: number | null; scale: Scale; behindWall?: boolean },
  reach: number | null,
): RangeTag | null {
  if (distance === null) return behindWall ? { far: true, text: t("FL.Grid.behindWall") } : null;
  const length = lengthLabel(distance, scale);
  const tooFar = reach !== null && !isWithin(distance, reach);
  const text = tooFar ? t("FL.Grid.tooFar", { length, reach: lengthLabel(reach, scale) }) : length;
  return { far: tooFar || behindWall, text: behindWall ? t("FL.Grid.andBehindWall", { range: text }) : text };
}

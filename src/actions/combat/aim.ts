import { placeArea, setTargets } from "../../canvas/area.ts";
import type { FighterData } from "../../data/actor/fighter.ts";
import type { Target } from "../../data/message/action.ts";
import { spacesOf } from "../../platform/grid.ts";
import { type Caught, caughtIn } from "../../rolls/areas.ts";
import { type Aim, asCandidates, type Candidate, currentTargets, targetsFrom, tokenOf } from "../../rolls/targets.ts";

/** Lengths are in grid spaces. */
export interface AimSetup {
  /** How far a target, or an area's centre, may be before the card warns. */
  reach?: number | null;
  /** Given only for an area. */
  radius?: number | null;
  /** Whether the user places the area, or it surrounds the fighter's own token. */
  around?: "point" | "self";
  /** A hostile action leaves out whoever makes it. */
  hostile: boolean;
  /** Stands in for the user's own targets. */
  chosen?: Candidate[];
}

function targetsAmong(source: FighterData, caught: Caught[], hostile: boolean): Target[] {
  const tokens = caught.map(({ token }) => token);
  const candidates = asCandidates(source, tokens).filter(({ fighter }) => !hostile || fighter !== source);
  const walledOff = new Set(caught.flatMap(({ token, behindWall }) => (behindWall ? token : [])));
  return targetsFrom(source, candidates).map((target, index) => {
    const token = candidates[index]?.token;
    return { ...target, behindWall: token !== undefined && walledOff.has(token) };
  });
}

/**
 * Finds the targets of an action. R26: an area is placed first, and its range counts to its centre. With no area, or
 * no map to place it on, they are the user's own targets. Resolves to null if the user backs out.
 */
export async function aim(
  fighter: FighterData,
  { reach = null, radius = null, around = "point", hostile, chosen }: AimSetup,
): Promise<Aim | null> {
  const from = tokenOf(fighter);
  if (radius !== null && around === "self" && from?.parent) {
    const caught = caughtIn({ scene: from.parent, origin: spacesOf(from), radius });
    if (from.object) setTargets(caught.filter(({ token }) => !hostile || token !== from));
    return { reach: null, targets: targetsAmong(fighter, caught, hostile) };
  }
  if (radius === null || around === "self" || !canvas.ready) {
    return { reach, targets: chosen ? targetsFrom(fighter, chosen) : currentTargets(fighter, { hostile }) };
  }
  const placed = await placeArea({ radius, reach, from });
  if (!placed) return null;
  const { caught, distance } = placed;
  return { reach, targets: targetsAmong(fighter, caught, hostile).map((target) => ({ ...target, distance })) };
}

import { integer, whole } from "../common/check.ts";
import { checkCount, checkFace } from "../dice/faces.ts";

/** Whether a roll has Vantagem, Desvantagem or neither. */
export const EDGES = ["normal", "advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

/** How many sources of Vantagem and of Desvantagem there are. */
export interface EdgeSources {
  advantages?: number;
  disadvantages?: number;
}

/** A roll whose bonus has already been added up into one number. */
export interface FlatRoll extends EdgeSources {
  bonus: number;
}

export interface Score {
  total: number;
  triple: boolean;
}

export interface RollResult extends Score {
  edge: Edge;
  kept: number[];
  /** The position, among the faces, of the die that does not count. */
  dropped: number | null;
  diceTotal: number;
}

/** R7: Vantagem and Desvantagem do not stack, and any amount of one cancels any amount of the other. */
export function edgeOf({ advantages = 0, disadvantages = 0 }: EdgeSources): Edge {
  const up = integer(advantages, "advantages", 0) > 0;
  const down = integer(disadvantages, "disadvantages", 0) > 0;
  if (up === down) return "normal";
  return up ? "advantage" : "disadvantage";
}

export function edgeSources(edge: Edge): Required<EdgeSources> {
  return { advantages: Number(edge === "advantage"), disadvantages: Number(edge === "disadvantage") };
}

export function testDiceCount(sources: EdgeSources): number {
  return edgeOf(sources) === "normal" ? 3 : 4;
}

/** The dice of a test in Foundry's notation. */
export function testFormula(sources: EdgeSources): string {
  return { normal: "3d6", advantage: "4d6kh3", disadvantage: "4d6kl3" }[edgeOf(sources)];
}

/** R4, R6, R7: keeps three dice and adds the bonus. Only the kept dice can make a Trinca. */
export function resolveRoll(roll: FlatRoll, faces: readonly number[]): RollResult {
  const edge = edgeOf(roll);
  checkCount(faces, testDiceCount(roll));
  for (const face of faces) checkFace(face, 6);
  const dropped = edge === "normal" ? null : faces.indexOf((edge === "advantage" ? Math.min : Math.max)(...faces));
  const kept = faces.filter((_, index) => index !== dropped);
  const [a = 0, b = 0, c = 0] = kept;
  const diceTotal = a + b + c;
  return {
    total: diceTotal + whole(roll.bonus, "bonus"),
    triple: a === b && b === c,
    edge,
    kept,
    dropped,
    diceTotal,
  };
}

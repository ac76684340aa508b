import { scoreOf, type RiftRoll } from "../../data/message/rift-roll.ts";
import { t, termLabel } from "../../platform/i18n.ts";
import { sumLines, type SumLine } from "./sum.ts";

export interface RollView {
  total: number;
  sides: number;
  dice: { face: number; kept: boolean; tone?: string }[];
  tags: { text: string; tone: string }[];
  lines: SumLine[];
}

export function pairLabel(pair: readonly string[]): string {
  return pair.map((slot) => termLabel("Attribute", slot)).join(" + ");
}

/** What `fl-dice` and `fl-sum` show of a roll. */
export function riftRollView(roll: RiftRoll): RollView {
  const { total, triple, edge, dropped, diceTotal } = scoreOf(roll);
  return {
    total,
    sides: 6,
    dice: roll.faces.map((face, index) => {
      const kept = index !== dropped;
      return { face, kept, tone: triple && kept ? "rare" : undefined };
    }),
    tags: [
      ...(triple ? [{ text: t("FL.Dice.triple"), tone: "rare" }] : []),
      ...(edge === "normal" ? [] : [{ text: t(`FL.Edge.${edge}`), tone: edge === "advantage" ? "good" : "bad" }]),
    ],
    lines: sumLines([{ key: "dice", value: diceTotal }, ...roll.addends]),
  };
}

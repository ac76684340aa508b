import { type RiftRoll, scoreOf } from "../../data/message/rift-roll.ts";
import { t } from "../../platform/i18n.ts";
import { type SumLine, sumLines } from "../../ui/labels.ts";

export interface RollView {
  total: number;
  sides: number;
  dice: { face: number; kept: boolean; tone?: string }[];
  tags: { text: string; tone: string }[];
  lines: SumLine[];
}

/** What `fl-dice` and `fl-sum` show of a roll. */
export function riftRollView(roll: RiftRoll): RollView {
  const { total, triple, edge, droppedAt, tripleAt, diceTotal } = scoreOf(roll);
  return {
    total,
    sides: roll.dice.sides,
    dice: roll.faces.map((face, at) => ({
      face,
      kept: !droppedAt.includes(at),
      tone: tripleAt.includes(at) ? "rare" : undefined,
    })),
    tags: [
      ...(triple ? [{ text: t("FL.Dice.triple"), tone: "rare" }] : []),
      ...(edge === "normal" ? [] : [{ text: t(`FL.Edge.${edge}`), tone: edge === "advantage" ? "good" : "bad" }]),
    ],
    lines: sumLines([{ key: "dice", value: diceTotal }, ...roll.addends]),
  };
}

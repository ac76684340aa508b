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

/** What `fl-dice` and `fl-sum` show of a roll. `multiplier` is what its Trinca is worth, where that is settled. */
export function riftRollView(roll: RiftRoll, multiplier = 1): RollView {
  const { total, triple, edge, droppedAt, tripleAt, diceTotal } = scoreOf(roll);
  const tripleTag = multiplier > 1 ? t("FL.Dice.triple", { multiplier }) : t("FL.Verdict.triple");
  return {
    total,
    sides: roll.dice.sides,
    dice: roll.faces.map((face, at) => ({
      face,
      kept: !droppedAt.includes(at),
      tone: tripleAt.includes(at) ? "rare" : undefined,
    })),
    tags: [
      ...(triple ? [{ text: tripleTag, tone: "rare" }] : []),
      ...(edge === "normal" ? [] : [{ text: t(`FL.Edge.${edge}`), tone: edge === "advantage" ? "good" : "bad" }]),
    ],
    lines: sumLines([{ key: "dice", value: diceTotal }, ...roll.addends]),
  };
}

import { houseRules } from "../platform/house-rules.ts";
import { t, termLabel } from "../platform/i18n.ts";
import type { Option } from "./choices.ts";
import { lengthLabel } from "./range-tag.ts";

/** R26: the house rules' ranges, each with its length. */
export function rangeOptions(): Option[] {
  return houseRules().rift.ranges.map(({ id, label, squares }) => ({
    id,
    label: t("FL.Combat.rangeOf", { name: termLabel("Range", id, label), length: lengthLabel(squares) }),
  }));
}

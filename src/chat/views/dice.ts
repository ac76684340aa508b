import { seesNumbersOf } from "../../data/actor/secrets.ts";
import type { RolledFormula } from "../../data/message/ability-use.ts";
import { t } from "../../platform/i18n.ts";
import type { RollView } from "./rift-roll.ts";

/** A roll as one reader may see it. */
export type ShownRoll = (RollView & { sum: string }) | Pick<RollView, "total" | "tags">;

/** A roll's dice and sum. A reader who may not know the bonus gets only the total, since the faces would reveal it. */
export function rollFor(roller: { uuid: string }, roll: RollView): ShownRoll {
  if (!seesNumbersOf(roller)) return { total: roll.total, tags: roll.tags.filter(({ tone }) => tone === "rare") };
  return { ...roll, sum: roll.lines.map(({ label, text }) => `${label}\u00a0${text}`).join(" · ") };
}

/** The faces behind damage or healing, a line for each formula. Takes them by their captions' keys. */
export function facesFor(roller: { uuid: string }, rolled: Record<string, RolledFormula>): string[] {
  return Object.entries(rolled)
    .filter(([, { faces }]) => faces.length && seesNumbersOf(roller))
    .map(([caption, { formula, faces }]) =>
      t("FL.ActionCard.faces", { name: t(caption), formula, faces: faces.join(", ") }),
    );
}

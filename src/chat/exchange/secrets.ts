import type { RolledFormula } from "../../data/message/exchange.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import type { RollView } from "../views/rift-roll.ts";

/** An opponent's Vida, bonuses and Defesa Total are for the GM, and for anyone allowed to read its sheet. */
export function seesNumbersOf({ uuid }: { uuid: string }): boolean {
  const actor = findActor(uuid);
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}

/** A roll's dice and sum. Faces beside a total would give a secret bonus away, so those show only their tags. */
export function rollFor(roller: { uuid: string }, roll: RollView): object {
  if (!seesNumbersOf(roller)) return { total: roll.total, tags: roll.tags.filter(({ tone }) => tone === "rare") };
  return { ...roll, sum: roll.lines.map(({ label, text }) => `${label}\u00a0${text}`).join(" · ") };
}

/** The faces behind damage or healing, a line for each formula. Takes them by their captions' keys. */
export function facesFor(roller: { uuid: string }, rolled: Record<string, RolledFormula>): string[] {
  return Object.entries(rolled)
    .filter(([, { faces }]) => faces.length && seesNumbersOf(roller))
    .map(([caption, { formula, faces }]) =>
      t("FL.Exchange.faces", { name: t(caption), formula, faces: faces.join(", ") }),
    );
}

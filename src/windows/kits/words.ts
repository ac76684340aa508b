import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import type { abilities } from "../../rules/index.ts";
import * as sheets from "../../rules/technique-sheet/index.ts";
import { tierLabel } from "../../ui/labels.ts";
import { conditionLabel, natureLabel } from "../../ui/technique-labels.ts";

const SHOWN_LENGTH = 80;

export function sheetLanguage(): sheets.SheetLanguage {
  return game.i18n.lang === "pt-BR" ? "pt-BR" : "en";
}

export function sheetWording(): sheets.Wording {
  return sheets.wording(sheetLanguage(), houseRules());
}

export function detailsOf(technique: abilities.FullTechnique): string {
  return [natureLabel(technique), tierLabel(technique.tier), conditionLabel(technique)].filter(Boolean).join(" · ");
}

export function classesText({ classes }: { classes: readonly string[] }): string {
  return classes.join(", ") || t("FL.Technique.anyClass");
}

/** Such as "Dice: 6d4 → 3d4". A long text is shown from a little before the place where it changes. */
export function differenceText({ column, before, after }: sheets.Difference): string {
  const same = before.split("").findIndex((character, place) => character !== after[place]);
  const isLong = Math.max(before.length, after.length) > SHOWN_LENGTH;
  const start = isLong ? Math.max(0, (same < 0 ? before.length : same) - SHOWN_LENGTH / 4) : 0;
  const shown = (text: string): string =>
    (start ? "…" : "") + text.slice(start, start + SHOWN_LENGTH) + (text.length > start + SHOWN_LENGTH ? "…" : "") ||
    t("FL.Kits.blank");
  const heading = sheets.COLUMNS.write(column, sheetLanguage());
  return t("FL.Kits.difference", { column: heading, before: shown(before), after: shown(after) });
}

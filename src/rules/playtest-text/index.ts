import type { Forecasts } from "../playtest/forecasts.ts";
import type { Report } from "../playtest/report.ts";
import { abilitiesSection, charactersSection } from "./amounts.ts";
import { diceSection } from "./dice.ts";
import { durationsSection } from "./durations.ts";
import { fightsSection } from "./fights.ts";
import type { Section, Words } from "./words.ts";

export { replaySection } from "./replay.ts";
export * from "./words.ts";

/** Each is titled `FL.Playtest.page.<id>`. */
export const SECTIONS = ["dice", "fights", "characters", "abilities", "durations"] as const;

export function sectionsOf(
  report: Report,
  forecasts: Forecasts,
  words: Words,
): Record<(typeof SECTIONS)[number], Section> {
  return {
    dice: diceSection(report.luck, words),
    fights: fightsSection(report.fights, forecasts, words),
    characters: charactersSection(report, words),
    abilities: abilitiesSection(report, words),
    durations: durationsSection(report, words),
  };
}

/** A forecast in words, for the window, the tracker and a Fratura's encounters. */
import { t } from "../platform/i18n.ts";
import type { Forecast, Verdict } from "../rules/lab/verdict.ts";

const LOOKS: Record<Verdict, { icon: string; tone: string }> = {
  easy: { icon: "fa-feather", tone: "good" },
  fair: { icon: "fa-scale-balanced", tone: "good" },
  hard: { icon: "fa-fire", tone: "warn" },
  deadly: { icon: "fa-skull", tone: "bad" },
  hopeless: { icon: "fa-skull-crossbones", tone: "bad" },
  stalemate: { icon: "fa-infinity", tone: "rare" },
};

/** The context of `fl-forecast-line`. */
export interface VerdictView {
  id: Verdict;
  name: string;
  icon: string;
  tone: string;
  text: string;
  /** The main figures in a few words. */
  summary: string;
}

/** A whole percentage. What was sampled is never called impossible or certain. */
export function roughChance(chance: number): string {
  const shown = Math.min(Math.max(chance, 0.01), 0.99);
  const prefix = shown === chance ? "" : chance < 0.5 ? "<" : ">";
  return prefix + shown.toLocaleString(game.i18n.lang, { style: "percent" });
}

/** Always with its decimal, which also spares the words a singular. */
export function tenths(value: number): string {
  return value.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function verdictName(verdict: Verdict): string {
  return t(`FL.Forecast.verdict.${verdict}.name`);
}

export function verdictView({ verdict, wins, unfinished, rounds, maxRounds }: Forecast): VerdictView {
  const figures = { wins: roughChance(wins.value), unfinished: roughChance(unfinished.value) };
  return {
    id: verdict,
    name: verdictName(verdict),
    ...LOOKS[verdict],
    text: t(`FL.Forecast.verdict.${verdict}.text`, { ...figures, rounds: maxRounds }),
    summary:
      verdict === "stalemate"
        ? t("FL.Forecast.summaryUnfinished", figures)
        : t("FL.Forecast.summary", { ...figures, rounds: tenths(rounds.value) }),
  };
}

import type { RecapCard } from "../../data/message/recap.ts";
import { t } from "../../platform/i18n.ts";

const OUTCOMES = {
  party: { word: "won", tone: "good", icon: "fa-trophy" },
  foes: { word: "lost", tone: "bad", icon: "fa-skull" },
  none: { word: "ended", tone: "", icon: "fa-flag" },
} as const;

interface RecapView {
  verdict: { word: string; tone: string; icon: string; rounds: string };
  showsDealt: boolean;
  showsHealing: boolean;
  /** `share` is of the most that anyone dealt. */
  lines: (RecapCard["lines"][number] & { share: number; detail: string })[];
  best: string;
}

export function recapView({ game: gameId, winner, rounds, lines }: RecapCard): RecapView {
  const { word, ...look } = OUTCOMES[winner === "party" || winner === "foes" ? winner : "none"];
  const most = Math.max(1, ...lines.map(({ dealt }) => dealt));
  const [hardest] = lines.filter(({ best }) => best > 0).sort((a, b) => b.best - a.best);
  // L24: players saw their damage before Defesa Total, and the damage after it would give that number away.
  const showsDealt = gameId !== "lua" || game.user.isGM;
  const blow = showsDealt && hardest && { name: hardest.who.name, ability: hardest.bestWith, amount: hardest.best };
  return {
    verdict: {
      ...look,
      word: t(`FL.Recap.${word}`),
      rounds: t(rounds === 1 ? "FL.Recap.oneRound" : "FL.Recap.rounds", { count: rounds }),
    },
    showsDealt,
    showsHealing: lines.some(({ healing }) => healing > 0),
    lines: lines.map((line) => {
      const { dealt, hits, attacks, falls, isDown } = line;
      const details = [attacks && t("FL.Recap.hits", { hits, attacks }), (falls || isDown) && t("FL.Recap.fell")];
      return { ...line, share: dealt / most, detail: details.filter(Boolean).join(" · ") };
    }),
    best: blow ? t(blow.ability ? "FL.Recap.bestWith" : "FL.Recap.best", blow) : "",
  };
}

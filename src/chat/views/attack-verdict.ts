import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import type { Verdict } from "./verdict.ts";

const LOOKS = {
  attack: { tone: "", icon: "fa-crosshairs" },
  hit: { tone: "bad", icon: "fa-burst" },
  triple: { tone: "rare", icon: "fa-burst" },
  miss: { tone: "good", icon: "fa-shield-halved" },
  clashWon: { tone: "rare", icon: "fa-bolt" },
  tie: { tone: "warn", icon: "fa-scale-balanced" },
} as const;

export function attackVerdict(
  outcome: keyof typeof LOOKS,
  total?: number,
  opposing?: number,
): Verdict & { total?: number; against?: string } {
  const against = opposing === undefined ? undefined : t("FL.Verdict.against", { difficulty: opposing });
  return { ...LOOKS[outcome], word: t(`FL.ActionCard.Verdict.${outcome}`), total, against };
}

/** Colours a verdict from the party's side: a hit is red, unless a player's character hits an opponent. */
export function asPartySees<Shown extends Verdict>(verdict: Shown, attacker: string, target: string): Shown {
  if (!findActor(attacker)?.hasPlayerOwner || findActor(target)?.hasPlayerOwner) return verdict;
  const tone = verdict.tone === "good" ? "bad" : verdict.tone === "bad" ? "good" : verdict.tone;
  return { ...verdict, tone };
}

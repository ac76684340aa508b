import { changeIn } from "../../actions/vitals.ts";
import type { Effect, Target } from "../../data/message/exchange.ts";
import { totalOf } from "../../data/message/addends.ts";
import type { Receipt } from "../../data/receipts.ts";
import { listOf, signed, t } from "../../platform/i18n.ts";
import type { Addend } from "../../rules/index.ts";
import { sumLines, type SumLine } from "../views/sum.ts";
import { seesNumbersOf } from "./secrets.ts";

const GUARD = ["defesaTotal", "damageTaken"];

/** An opponent's own bonus to damage passes for part of its dice. */
function withBonusHidden(addends: Addend[]): Addend[] {
  const bonus = totalOf(addends.filter(({ key }) => key === "damageDealt"));
  return addends
    .filter(({ key }) => key !== "damageDealt")
    .map((addend) => (addend.key === "dice" ? { ...addend, value: addend.value + bonus } : addend));
}

/** A sum with this reader's secrets kept. Against a guard that they may not see, it stops short of that guard. */
export function amountView({
  kind,
  source,
  victim,
  sum,
}: Effect): { label: string; total: number; lines: SumLine[] } | null {
  if (!sum) return null;
  const addends = seesNumbersOf(source.actor) ? sum.addends : withBonusHidden(sum.addends);
  const label = t(`FL.Exchange.${kind}`);
  const shown = (parts: Addend[]): SumLine[] => (parts.length > 1 ? sumLines(parts) : []);
  if (seesNumbersOf(victim)) return { label, total: sum.total, lines: shown(addends) };
  const dealt = addends.filter(({ key }) => !GUARD.includes(key));
  const total = Math.max(0, totalOf(dealt));
  // L24: every being there has a Defesa Total, even where it happens to be 0.
  return {
    label: source.cost === undefined || kind !== "damage" ? label : t("FL.Exchange.beforeDefence"),
    total,
    lines: shown(dealt),
  };
}

export function effectView(effect: Effect, target: Target): object {
  const { kind, victim, condition } = effect;
  return {
    amount: amountView(effect),
    tone: kind === "damage" ? "bad" : "good",
    turnedOn: victim.uuid === target.uuid ? null : victim.name,
    condition: kind === "condition" ? null : condition?.name,
  };
}

/** What really changed, which would tell a player an opponent's Vida. */
export function appliedText({ uuid, receipt }: { uuid: string; receipt: Receipt }): string {
  const change = changeIn(receipt);
  const parts = (["vida", "energia"] as const)
    .filter((pool) => change[pool] !== 0 && seesNumbersOf({ uuid }))
    .map((pool) => t("FL.Exchange.change", { amount: signed(change[pool]), resource: t(`FL.Resource.${pool}`) }));
  return parts.length ? listOf(parts) : t("FL.Exchange.applied");
}

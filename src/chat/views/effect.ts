import { seesNumbersOf } from "../../data/actor/secrets.ts";
import type { Effect, Target } from "../../data/message/action.ts";
import { totalOf } from "../../data/message/addends.ts";
import type { Receipt } from "../../data/receipts.ts";
import { listOf, signed, t } from "../../platform/i18n.ts";
import { changeIn } from "../../play/vitals.ts";
import type { Addend } from "../../rules/index.ts";
import { type SumLine, sumLines } from "../../ui/labels.ts";

const GUARD = ["defesaTotal", "damageTaken"];

/** Hides an opponent's damage bonus by adding it to the dice. */
function withBonusHidden(addends: Addend[]): Addend[] {
  const bonus = totalOf(addends.filter(({ key }) => key === "damageDealt"));
  return addends
    .filter(({ key }) => key !== "damageDealt")
    .map((addend) => (addend.key === "dice" ? { ...addend, value: addend.value + bonus } : addend));
}

/**
 * The damage or healing as this reader may see it. If the target's defences are secret, the total is given before
 * them.
 */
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
  // L24: in A Dança da Lua everyone has a Defesa Total, so the label is the same when it is 0.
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

/** Says what really changed. A reader who may not know the target's Vida reads only "Applied". */
export function appliedText({ uuid, receipt }: { uuid: string; receipt: Receipt }): string {
  const change = changeIn(receipt);
  const parts = (["vida", "energia"] as const)
    .filter((pool) => change[pool] !== 0 && seesNumbersOf({ uuid }))
    .map((pool) => t("FL.Exchange.change", { amount: signed(change[pool]), resource: t(`FL.Resource.${pool}`) }));
  return parts.length ? listOf(parts) : t("FL.Exchange.applied");
}

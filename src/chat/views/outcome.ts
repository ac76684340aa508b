import { type Applied, authorOf } from "../../cards/applied.ts";
import { cardOf } from "../../cards/registry.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { conditionRecord } from "../../data/condition-record.ts";
import { type ActorOutcome, APPLY_VERBS, type ApplyVerb, OrderCard } from "../../data/message/action.ts";
import { totalOf } from "../../data/message/addends.ts";
import type { Receipt } from "../../data/receipts.ts";
import { listOf, signed, t } from "../../platform/i18n.ts";
import { changeIn } from "../../play/vitals.ts";
import { type Addend, durations, lua, type Sum } from "../../rules/index.ts";
import { type SumLine, sumLines } from "../../ui/labels.ts";

const GUARD = ["defesaTotal", "damageTaken"];

/** Hides an opponent's damage bonus by adding it to the dice. */
function withBonusHidden(addends: Addend[]): Addend[] {
  const bonus = totalOf(addends.filter(({ key }) => key === "damageDealt"));
  return addends
    .filter(({ key }) => key !== "damageDealt")
    .map((addend) => (addend.key === "dice" ? { ...addend, value: addend.value + bonus } : addend));
}

export interface AmountView {
  label: string;
  total: number;
  tone: "good" | "bad";
  lines: SumLine[];
}

/**
 * Damage or healing as this reader may see it, after any Half or Heal. If the target's defences are secret, the total
 * is given before them.
 */
export function amountView(
  { source, victim }: Pick<ActorOutcome, "source" | "victim">,
  kind: "damage" | "healing",
  sum: Sum,
  verb: ApplyVerb = "apply",
): AmountView {
  const known = seesNumbersOf(source.actor) ? sum.addends : withBonusHidden(sum.addends);
  const isOpen = seesNumbersOf(victim);
  const addends = isOpen ? [...known] : known.filter(({ key }) => !GUARD.includes(key));
  const whole = isOpen ? sum.total : Math.max(0, totalOf(addends));
  const total = verb === "half" ? lua.halve(whole) : whole;
  if (verb === "half") addends.push({ key: "half", value: total - whole });
  const harms = kind === "damage" && verb !== "heal";
  // L24: in A Dança da Lua everyone has a Defesa Total, so the label is the same when it is 0.
  const label = harms ? (isOpen || source.cost === undefined ? "damage" : "beforeDefence") : "healing";
  const lines = addends.length > 1 ? sumLines(addends) : [];
  return { label: t(`FL.ActionCard.${label}`), total, tone: harms ? "bad" : "good", lines };
}

/** How a receipt's outcome was applied. One stored in format 1 leaves that to its order. */
function verbOf({ amounts, by }: Receipt): ApplyVerb {
  const order = cardOf(game.messages.get(by));
  const ordered = !("half" in amounts) && order instanceof OrderCard ? order.verb : "";
  return APPLY_VERBS.find((verb) => amounts[verb] === 1 || verb === ordered) ?? "apply";
}

export interface OutcomeView {
  amounts: AmountView[];
  /** Its other effects, a short phrase each. */
  notes: string[];
}

/** What an outcome will do or, given its receipt, what it did. Conditions are named only if `namesConditions`. */
export function outcomeView(outcome: ActorOutcome, receipt: Receipt | undefined, namesConditions = true): OutcomeView {
  const verb = receipt ? verbOf(receipt) : "apply";
  const { damage, healing, energia, drain, conditions, removals } = outcome;
  const heals = healing && verb !== "heal" && !receipt?.amounts.wasDead;
  const harms = damage && !(verb === "heal" && receipt?.amounts.wasDead);
  const amounts = [
    ...(harms ? [amountView(outcome, "damage", damage, verb)] : []),
    ...(heals ? [amountView(outcome, "healing", healing, verb)] : []),
  ];
  const say = (key: string, names: string[]): string[] =>
    names.length ? [t(`FL.ActionCard.${key}`, { names: listOf(names) })] : [];
  const { given, ended } = conditionRecord(receipt);
  const gave = !receipt || given.length > 0 || (!("half" in receipt.amounts) && verb !== "heal");
  const names = gave ? conditions.map(({ name }) => name) : [];
  const planned = [
    ...(energia ? [changeText("energia", energia)] : []),
    ...(drain ? [t("FL.ActionCard.drains", { percent: Math.round(drain) })] : []),
    ...removals.flatMap((removal) =>
      removal.names.length ? say("removes", removal.names) : t("FL.ActionCard.removesAll"),
    ),
  ];
  const endedNames = ended.map(({ name }) => name);
  const done = [
    ...say(
      "renewed",
      endedNames.filter((name) => names.includes(name)),
    ),
    ...say(
      "ended",
      endedNames.filter((name) => !names.includes(name)),
    ),
  ];
  const gives = namesConditions
    ? say(
        amounts.length ? "withCondition" : "gives",
        names.filter((name) => !endedNames.includes(name)),
      )
    : [];
  return { amounts, notes: [...gives, ...(receipt ? done : planned)] };
}

function changeText(pool: "vida" | "energia", amount: number): string {
  return t("FL.ActionCard.change", { amount: signed(amount), resource: t(`FL.Resource.${pool}`) });
}

/** What a receipt changed of an actor's Vida and Energia, if this reader may know. */
export function changeTexts({ uuid, receipt }: Pick<Applied, "uuid" | "receipt">): string[] {
  const change = changeIn(receipt);
  return durations.RESOURCES.filter((pool) => change[pool] !== 0 && seesNumbersOf({ uuid })).map((pool) =>
    changeText(pool, change[pool]),
  );
}

/** Says what really changed. A reader who may not know the target's Vida reads only "Applied". */
export function appliedText(applied: Pick<Applied, "uuid" | "receipt">, outcome?: ActorOutcome): string {
  const { receipt } = applied;
  const parts = changeTexts(applied);
  if (parts.length) return listOf(parts);
  const mayHaveGiven = receipt.conditions !== "" || (!("half" in receipt.amounts) && outcome?.conditions.length);
  if (mayHaveGiven || (outcome?.rests && !receipt.amounts.wasDead)) return t("FL.ActionCard.applied");
  if (receipt.amounts.wasDead) return t("FL.ActionCard.noEffectOnDead");
  const isSecret = !seesNumbersOf(applied) && Boolean(outcome?.damage ?? outcome?.healing ?? outcome?.energia);
  return t(isSecret ? "FL.ActionCard.applied" : "FL.ActionCard.noChange");
}

export function undoneText(receipt: Receipt): string {
  const name = authorOf(receipt)?.name;
  return name ? t("FL.ActionCard.undoneBy", { name }) : t("FL.ActionCard.undone");
}

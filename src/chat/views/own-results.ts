/** Shows what an ability does for its user and to the scene. */
import { mayActFor } from "../../cards/access.ts";
import { costReceiptRef, isExpired, isStanding, receiptOn } from "../../cards/applied.ts";
import { findClock, mayApplyOwn, ownReceipt, type OwnResult, ownResultsOf } from "../../cards/own-results.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { summonSource } from "../../data/actor/summons.ts";
import type { ActorOutcome, CombatCard } from "../../data/message/action.ts";
import type { Receipt } from "../../data/receipts.ts";
import { signed, t } from "../../platform/i18n.ts";
import { documentName, findActor } from "../../platform/lookup.ts";
import { conditionView, type ConditionView } from "../../ui/condition.ts";
import { appliedText, outcomeView, type OutcomeView, undoneText } from "./outcome.ts";

/** One change to the user, one summon or one clock. */
export interface OwnLine extends Partial<OutcomeView> {
  conditions?: ConditionView[];
  /** What it is, for a summon or a clock. */
  text?: string;
  icon?: string;
  applied?: string;
  /** Why it has not happened yet. */
  state?: string;
}

export interface OwnView {
  lines: OwnLine[];
  canApply: boolean;
  /** Says who undid the use, and whether that gave Energia back. */
  undone: string | null;
}

function clockLine(clock: NonNullable<OwnResult["clock"]>, receipt?: Receipt): OwnLine {
  const found = findClock(clock.name);
  const name = found?.parent.name ?? documentName(clock.name);
  const showsMove = found?.showsProgressTo() ?? true;
  const segments = signed(receipt && showsMove ? (receipt.amounts.segments ?? 0) : clock.segments);
  const applied =
    receipt && t(receipt.amounts.segments || !showsMove ? "FL.ActionCard.applied" : "FL.ActionCard.noChange");
  return { icon: "fa-chart-pie", text: t("FL.ActionCard.movesClock", { name, segments }), applied };
}

function outcomeLine(card: CombatCard, outcome: ActorOutcome, receipt?: Receipt): OwnLine {
  const { uuid } = card.actor;
  const applied = receipt && appliedText({ uuid, receipt }, outcome);
  const conditions = outcome.conditions.map(conditionView);
  const [first] = conditions;
  if (outcome.summons && first) {
    const text = t("FL.ActionCard.summons", { name: first.name, duration: first.duration.label });
    return { icon: "fa-paw", text, applied };
  }
  // What an opponent gives itself is part of its sheet.
  const shown = seesNumbersOf(card.actor) ? conditions : conditions.map((one) => ({ ...one, effects: [], text: "" }));
  return { ...outcomeView(outcome, receipt, false), conditions: shown, applied };
}

/** Why a summon or a clock waits: the GM reads what is missing, and a player only that it needs the GM. */
function obstacleTo(card: CombatCard, result: OwnResult): string | undefined {
  const { clock, outcome } = result;
  if (!mayApplyOwn(card, result, game.user)) return t("FL.ActionCard.needsGM");
  if (!game.user.isGM) return undefined;
  if (clock && !findClock(clock.name)) return t("FL.ActionCard.Refusal.noClock", { name: documentName(clock.name) });
  const name = outcome?.summons;
  return name && !summonSource(name) ? t("FL.ActionCard.Refusal.noSummon", { name: documentName(name) }) : undefined;
}

/** What needs a hit is left out until there is one. `hit` is "applied" once that hit has been applied too. */
export function ownView(card: CombatCard, hit: "none" | "rolled" | "applied"): OwnView {
  const { uuid } = card.actor;
  const mayKnow = ({ clock }: OwnResult): boolean =>
    !clock || (findClock(clock.name)?.isVisibleTo() ?? mayActFor(card.actor));
  const results = ownResultsOf(card).filter((result) => (hit !== "none" || !result.needsHit) && mayKnow(result));
  const isOpen = card.status !== "pending" && findActor(uuid) !== null && !isExpired(card, uuid);
  const shown = results.map((result) => {
    const stored = ownReceipt(card, result);
    const receipt = isStanding(stored) ? stored : undefined;
    const line = result.clock ? clockLine(result.clock, receipt) : outcomeLine(card, result.outcome, receipt);
    const isDue = isOpen && !receipt && (hit === "applied" || !result.needsHit);
    return {
      line: { ...line, state: isDue ? obstacleTo(card, result) : undefined },
      isDue: isDue && mayApplyOwn(card, result, game.user),
    };
  });
  const paid = receiptOn(uuid, costReceiptRef(card));
  const refund = card.cost ? t("FL.ActionCard.refunded") : "";
  return {
    lines: shown.map(({ line }) => line),
    canApply: mayActFor(card.actor) && shown.some(({ isDue }) => isDue),
    undone: paid?.undone ? `${undoneText(paid)} ${refund}`.trim() : null,
  };
}

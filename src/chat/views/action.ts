/** Builds what every action card shows: a row for each target, with its effect and its buttons. */
import { mayActFor, mayBeShown } from "../../cards/access.ts";
import { isRolling } from "../../cards/dice-animation.ts";
import { repliesTo } from "../../cards/replies.ts";
import {
  appliedTo,
  canApply,
  costReceiptRef,
  isExpired,
  mayUndo,
  receiptOn,
  type TargetResult,
  targetResultsOf,
  waitingOpponents,
} from "../../cards/target-results.ts";
import { type ActionCard, OrderCard, type ReactionCard, type Target } from "../../data/message/action.ts";
import { createdAt } from "../../data/receipts.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { matchesSheet } from "../../play/combat/audit.ts";
import { rangeTag } from "../../ui/range-tag.ts";
import { asPartySees } from "./attack-verdict.ts";
import { appliedText, effectView } from "./effect.ts";
import type { Verdict } from "./verdict.ts";

/** What a game adds to a row: the choices of a target that waits, or what came of its reaction. */
export interface Detail {
  verdict?: Verdict & { total?: number; against?: string };
  choices?: object[];
  [shown: string]: unknown;
}

type Row = Detail & { target: Target };

export interface Layout<Reaction extends ReactionCard> {
  reach?: number | null;
  detail?(result: TargetResult<Reaction>): Detail;
  /** Nothing that follows from the attack's dice may show yet. */
  veiled?: boolean;
}

/** A miss older than this is not compared with the sheet, which may have changed since. */
const DOUBT_A_MISS_MS = 10 * 60_000;

function isOrdered(action: ActionCard, uuid: string): boolean {
  return repliesTo(action, OrderCard).some(
    ({ status, targets, parent }) =>
      status === "pending" && parent.isAuthor && targets.some((target) => target.uuid === uuid),
  );
}

function waitingText({ target }: TargetResult): string {
  const actor = findActor(target.uuid);
  if (!actor) return t("FL.Refusal.actorGone", { name: target.name });
  return t(actor.hasPlayerOwner || game.users.activeGM ? "FL.Exchange.waiting" : "FL.Exchange.waitingForGM");
}

/** The warning that a GM sees when a player's card does not match that player's sheet. */
function doubtOf(action: ActionCard, { target, reaction }: TargetResult): string | null {
  const doubted = [action, reaction].find(
    (card) => card && findActor(card.actor.uuid) && !matchesSheet(card, action, target),
  );
  return doubted ? t("FL.Exchange.doubt", { name: doubted.actor.name }) : null;
}

function outcomeOf(action: ActionCard, result: TargetResult): object {
  const { target, effect } = result;
  const applied = appliedTo(action, target.uuid);
  const isOpen = !isExpired(action, effect?.victim.uuid ?? target.uuid);
  const isRecent = Date.now() - createdAt(action.parent) < DOUBT_A_MISS_MS;
  const numbered = effect?.sum !== undefined;
  return {
    effect: effect && effectView(effect, target),
    applied: applied && appliedText(applied),
    canUndo: applied && mayUndo(applied),
    canApply: isOpen && canApply(action, result),
    canHalve: isOpen && numbered && canApply(action, result, "half"),
    canHeal: isOpen && canApply(action, result, "heal"),
    ordered: isOrdered(action, target.uuid),
    doubt: game.user.isGM && isOpen && !applied && (effect || isRecent) ? doubtOf(action, result) : null,
  };
}

function rowOf<Reaction extends ReactionCard>(
  action: ActionCard<Reaction>,
  result: TargetResult<Reaction>,
  layout: Layout<Reaction>,
): Row {
  const { target, reaction, waiting, edited } = result;
  const head = {
    target,
    range: rangeTag(target, layout.reach ?? null),
    canRelease: !reaction && action.actor.uuid !== "" && mayActFor(action.actor) && !appliedTo(action, target.uuid),
  };
  if (waiting) {
    const detail = findActor(target.uuid)?.isOwner ? layout.detail?.(result) : undefined;
    return { ...head, ...(detail ?? { state: waitingText(result) }) };
  }
  if (reaction && isRolling(reaction.parent)) return { ...head, state: t("FL.Card.rolling") };
  if (layout.veiled) return { ...head, state: t("FL.Exchange.chosen") };
  const detail: Detail | undefined = edited ? { doubt: t("FL.Exchange.edited") } : layout.detail?.(result);
  const verdict = detail?.verdict && asPartySees(detail.verdict, action.actor.uuid, target.uuid);
  return { ...head, ...outcomeOf(action, result), ...detail, verdict };
}

export function actionView<Reaction extends ReactionCard>(
  action: ActionCard<Reaction>,
  layout: Layout<Reaction> = {},
): { rows: Row[]; lead?: Detail["verdict"]; [shown: string]: unknown } {
  if (!mayBeShown(action)) throw new Refusal("FL.Refusal.notOwner", { name: action.actor.name });
  const results = targetResultsOf(action).filter(({ target }) => game.user.isGM || !target.hidden || mayActFor(target));
  const hasNamesake = ({ target }: TargetResult): boolean =>
    results.filter((one) => one.target.name === target.name).length > 1;
  const rows: Row[] = results.map((result) => ({ ...rowOf(action, result, layout), hasNamesake: hasNamesake(result) }));
  const count = (flag: string): number => rows.filter((row) => row[flag]).length;
  const paidFor = [action, ...results.flatMap(({ reaction }) => reaction ?? [])].some(
    (card) => card.cost && mayActFor(card.actor) && receiptOn(card.actor.uuid, costReceiptRef(card))?.undone === false,
  );
  const single = rows.length === 1;
  return {
    rows,
    // With one target, its verdict leads the card.
    lead: single ? rows[0]?.verdict : undefined,
    single,
    canAnswerAll: !single && waitingOpponents(action).length > 0,
    canApplyAll: count("canApply") > 1,
    canUndoAll: count("canUndo") > 1 || (paidFor && !(single && count("canUndo"))),
    canAddTargets: action.actor.uuid !== "" && findActor(action.actor.uuid)?.isOwner,
    refunded: Boolean(action.cost) && receiptOn(action.actor.uuid, costReceiptRef(action))?.undone,
  };
}

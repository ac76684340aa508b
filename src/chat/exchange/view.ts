/** What every exchange's card shows this reader: a row for each target, with its effect and its buttons. */
import { waitingOpponents } from "../../actions/exchange/answers.ts";
import { matchesSheet } from "../../actions/exchange/audit.ts";
import { canApply } from "../../actions/exchange/orders.ts";
import { OrderCard, type Answer, type Opening, type Target } from "../../data/message/exchange.ts";
import { createdAt } from "../../data/receipts.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isCredible, mayActFor } from "../access.ts";
import { isRolling } from "../dice-animation.ts";
import { repliesTo } from "../thread.ts";
import type { Verdict } from "../views/verdict.ts";
import { blowOn, boutsOf, costDeed, isForgotten, mayUndo, receiptOn, type Bout } from "./bouts.ts";
import { appliedText, effectView } from "./effect-view.ts";
import { rangeTag } from "./range.ts";
import { asPartySees } from "./verdicts.ts";

/** What a game adds to a row: the choices of a target that waits, or what came of its answer. */
export interface Detail {
  verdict?: Verdict & { total?: number; against?: string };
  choices?: object[];
  [shown: string]: unknown;
}

type Row = Detail & { target: Target };

export interface Layout<Reply extends Answer> {
  reach?: number | null;
  detail?(bout: Bout<Reply>): Detail;
  /** Nothing that follows from the attack's dice may show yet. */
  veiled?: boolean;
}

/** Sheets move on, so an old miss is not held against them. */
const DOUBT_A_MISS_MS = 10 * 60_000;

function isOrdered(first: Opening, uuid: string): boolean {
  return repliesTo(first, OrderCard).some(
    ({ status, targets, parent }) =>
      status === "pending" && parent.isAuthor && targets.some((target) => target.uuid === uuid),
  );
}

function waitingText({ target }: Bout): string {
  const actor = findActor(target.uuid);
  if (!actor) return t("FL.Refusal.actorGone", { name: target.name });
  return t(actor.hasPlayerOwner || game.users.activeGM ? "FL.Exchange.waiting" : "FL.Exchange.waitingForGM");
}

/** Warns a GM, before they apply it, of a player's card that the sheet does not bear out. */
function doubtOf(first: Opening, { target, answer }: Bout): string | null {
  const doubted = [first, answer].find(
    (move) => move && findActor(move.actor.uuid) && !matchesSheet(move, first, target),
  );
  return doubted ? t("FL.Exchange.doubt", { name: doubted.actor.name }) : null;
}

function outcomeOf(first: Opening, bout: Bout): object {
  const { target, effect } = bout;
  const blow = blowOn(first, target.uuid);
  const isOpen = !isForgotten(first, effect?.victim.uuid ?? target.uuid);
  const isRecent = Date.now() - createdAt(first.parent) < DOUBT_A_MISS_MS;
  const numbered = effect?.sum !== undefined;
  return {
    effect: effect && effectView(effect, target),
    applied: blow && appliedText(blow),
    canUndo: blow && mayUndo(blow),
    canApply: isOpen && canApply(first, bout),
    canHalve: isOpen && numbered && canApply(first, bout, "half"),
    canHeal: isOpen && canApply(first, bout, "heal"),
    ordered: isOrdered(first, target.uuid),
    doubt: game.user.isGM && isOpen && !blow && (effect || isRecent) ? doubtOf(first, bout) : null,
  };
}

function rowOf<Reply extends Answer>(first: Opening<Reply>, bout: Bout<Reply>, layout: Layout<Reply>): Row {
  const { target, answer, waiting, edited } = bout;
  const head = {
    target,
    range: rangeTag(target, layout.reach ?? null),
    canRelease: !answer && first.actor.uuid !== "" && mayActFor(first.actor) && !blowOn(first, target.uuid),
  };
  if (waiting) {
    const detail = findActor(target.uuid)?.isOwner ? layout.detail?.(bout) : undefined;
    return { ...head, ...(detail ?? { state: waitingText(bout) }) };
  }
  if (answer && isRolling(answer.parent)) return { ...head, state: t("FL.Card.rolling") };
  if (layout.veiled) return { ...head, state: t("FL.Exchange.chosen") };
  const detail: Detail | undefined = edited ? { doubt: t("FL.Exchange.edited") } : layout.detail?.(bout);
  const verdict = detail?.verdict && asPartySees(detail.verdict, first.actor.uuid, target.uuid);
  return { ...head, ...outcomeOf(first, bout), ...detail, verdict };
}

export function exchangeView<Reply extends Answer>(
  first: Opening<Reply>,
  layout: Layout<Reply> = {},
): { rows: Row[]; lead?: Detail["verdict"]; [shown: string]: unknown } {
  if (!isCredible(first)) throw new Refusal("FL.Refusal.notOwner", { name: first.actor.name });
  const bouts = boutsOf(first).filter(({ target }) => game.user.isGM || !target.hidden || mayActFor(target));
  const hasNamesake = ({ target }: Bout): boolean => bouts.filter((one) => one.target.name === target.name).length > 1;
  const rows: Row[] = bouts.map((bout) => ({ ...rowOf(first, bout, layout), hasNamesake: hasNamesake(bout) }));
  const count = (flag: string): number => rows.filter((row) => row[flag]).length;
  const paidFor = [first, ...bouts.flatMap(({ answer }) => answer ?? [])].some(
    (move) => move.cost && mayActFor(move.actor) && receiptOn(move.actor.uuid, costDeed(move))?.undone === false,
  );
  const single = rows.length === 1;
  return {
    rows,
    // With one target, its verdict leads the card.
    lead: single ? rows[0]?.verdict : undefined,
    single,
    canAnswerAll: !single && waitingOpponents(first).length > 0,
    canApplyAll: count("canApply") > 1,
    canUndoAll: count("canUndo") > 1 || (paidFor && !(single && count("canUndo"))),
    canAddTargets: first.actor.uuid !== "" && findActor(first.actor.uuid)?.isOwner,
    refunded: Boolean(first.cost) && receiptOn(first.actor.uuid, costDeed(first))?.undone,
  };
}

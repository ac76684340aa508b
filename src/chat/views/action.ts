/** Builds what every action card shows: a row for each target, with its effect and its buttons. */
import { mayActFor, mayBeShown } from "../../cards/access.ts";
import { ageOf } from "../../cards/age.ts";
import {
  appliedTo,
  canApply,
  drainReceiptRef,
  isExpired,
  mayUndo,
  receiptOn,
  standingOn,
  targetReceiptRef,
} from "../../cards/applied.ts";
import { isRolling } from "../../cards/dice-animation.ts";
import { isCharged, mayTakeBack, usesIn } from "../../cards/own-results.ts";
import { repliesTo } from "../../cards/replies.ts";
import { type TargetResult, targetResultsOf, waitingOpponents } from "../../cards/target-results.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { mayAnswerUnasked } from "../../data/actor/usual-reaction.ts";
import {
  type ActionCard,
  type CombatCard,
  OrderCard,
  type ReactionCard,
  type Target,
} from "../../data/message/action.ts";
import { withoutNumber } from "../../platform/copy-names.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { asRefusal, Refusal } from "../../platform/refusal.ts";
import { matchesSheet } from "../../play/combat/audit.ts";
import { healsFromAfar } from "../../play/dying/obstacles.ts";
import { abilities, type lua } from "../../rules/index.ts";
import { rangeTag, type RangeTag } from "../../ui/range-tag.ts";
import { asPartySees } from "./attack-verdict.ts";
import type { ShownRoll } from "./dice.ts";
import { appliedText, changeTexts, outcomeView, type OutcomeView, undoneText } from "./outcome.ts";
import { ownView, type OwnView } from "./own-results.ts";
import { isUnfolded } from "./unfolded.ts";
import type { Verdict } from "./verdict.ts";

export type AttackVerdict = Verdict & { total?: number; against?: string };

/** One way to answer an attack. A `minor` one has no odds to show. */
export interface Choice {
  button: string;
  choice?: string | null;
  label: string;
  detail?: string;
  chance?: number;
  noOdds?: boolean;
  minor?: boolean;
  /** Its name as a usual reaction, if it can be one. */
  usual?: string | null;
}

/** What a game adds to a row: the choices of a target that waits, or what came of its reaction. */
export interface Detail {
  prompt?: string;
  choices?: Choice[];
  clashes?: { count: number; open: boolean; choices: Choice[] };
  verdict?: AttackVerdict;
  gap?: string | null;
  answer?: string;
  roll?: ShownRoll;
  amounts?: string[];
}

interface ResultView {
  outcomes: (OutcomeView & { turnedOn: string | null })[];
  applied: string;
  drained: string[];
  undone: string | null;
  canApply: boolean;
  canHalve: boolean;
  canHeal: boolean;
  canUndo: boolean;
  /** This reader's click still waits for the executor. */
  ordered: boolean;
}

export interface Row extends Detail, Partial<ResultView> {
  target: Target;
  range: RangeTag | null;
  hasNamesake: boolean;
  canRelease: boolean;
  /** Its choices are behind a button. */
  isFolded?: boolean;
  mayNameUsual?: boolean;
  state?: string;
  warning?: string | null;
  own?: OwnView;
}

export interface ActionView {
  rows: Row[];
  single: boolean;
  /** With one target, its verdict leads the card. */
  lead?: AttackVerdict;
  own: OwnView;
  canAnswerAll: boolean;
  canApplyAll: boolean;
  canUndoAll: boolean;
  canAddTargets: boolean;
}

export interface Layout<Reaction extends ReactionCard> {
  detail?(result: TargetResult<Reaction>): Detail;
  /** Nothing that follows from the attack's dice may show yet. */
  veiled?: boolean;
}

/** A miss older than this is not compared with the sheet, which may have changed since. */
const DOUBT_A_MISS_MS = 10 * 60_000;

/** With more targets than this to answer for, each one's choices stay folded until they are asked for. */
const MOST_CHOICES_SHOWN = 3;

/** What all the rows of one drawing share. */
interface Drawing<Reaction extends ReactionCard> extends Layout<Reaction> {
  action: ActionCard<Reaction>;
  /** The targets named by this reader's orders that are still pending. */
  ordered: Set<string>;
  folds: boolean;
}

/** The warning that a GM sees when a player's card does not match that player's sheet. */
function doubtOf(action: ActionCard, { target, reaction }: TargetResult): string | null {
  const doubted = [action, reaction].find(
    (card) => card && findActor(card.actor.uuid) && !matchesSheet(card, action, target),
  );
  return doubted ? t("FL.ActionCard.doubt", { name: doubted.actor.name }) : null;
}

/** Why a result that has not been applied cannot be, or should be looked at first. */
function warningOf(action: ActionCard, result: TargetResult): string | null {
  const { target, outcomes, edited } = result;
  if (edited) return t("FL.ActionCard.edited");
  const victims = outcomes.map(({ victim }) => victim);
  const gone = victims.find(({ uuid }) => !findActor(uuid));
  if (gone) return t("FL.Refusal.actorGone", { name: gone.name });
  if ([target, ...victims].some(({ uuid }) => isExpired(action, uuid)))
    return victims.length ? t("FL.Refusal.tooOld") : null;
  const [tooFar] = outcomes.flatMap(
    ({ healing, source, victim }) => (healing && healsFromAfar(source.actor, victim)) || [],
  );
  const isRecent = ageOf(action.parent) < DOUBT_A_MISS_MS;
  return tooFar?.message ?? (game.user.isGM && (victims.length > 0 || isRecent) ? doubtOf(action, result) : null);
}

function resultView(action: ActionCard, result: TargetResult, ordered: boolean): ResultView & Pick<Row, "warning"> {
  const { target, outcomes } = result;
  const applied = appliedTo(action, target.uuid);
  const [first] = outcomes;
  const last = receiptOn(first?.victim.uuid ?? target.uuid, targetReceiptRef(action, target.uuid));
  const nameOf = (uuid: string): string => (uuid === target.uuid ? target.name : action.actor.name);
  const texts = applied.map((one) => {
    const text = appliedText(
      one,
      outcomes.find(({ victim }) => victim.uuid === one.uuid),
    );
    return applied.length > 1 ? `${nameOf(one.uuid)}: ${text}` : text;
  });
  const drains = standingOn([target.uuid, action.actor.uuid], drainReceiptRef(action, target.uuid));
  return {
    outcomes: outcomes.map((outcome) => ({
      ...outcomeView(outcome, applied.find(({ uuid }) => uuid === outcome.victim.uuid)?.receipt),
      turnedOn: outcome.victim.uuid === target.uuid ? null : outcome.victim.name,
    })),
    applied: texts.join(" · "),
    drained: drains.flatMap((one) =>
      changeTexts(one).map((change) => t("FL.ActionCard.drained", { name: nameOf(one.uuid), change })),
    ),
    undone: last?.undone ? undoneText(last) : null,
    canApply: canApply(action, result),
    canHalve: canApply(action, result, "half"),
    canHeal: canApply(action, result, "heal"),
    canUndo: applied.length > 0 && applied.every((one) => mayUndo(one)),
    ordered,
    warning: applied.length ? null : warningOf(action, result),
  };
}

function hitState(action: ActionCard, results: readonly TargetResult[], side: lua.Side): "none" | "rolled" | "applied" {
  const hits = results.filter(({ lands }) => lands === side);
  if (hits.length === 0) return "none";
  // A hit that does nothing to its target has no Apply button of its own.
  const isDone = ({ target, outcomes }: TargetResult): boolean =>
    !outcomes.length || appliedTo(action, target.uuid).length > 0;
  return hits.some(isDone) ? "applied" : "rolled";
}

function bodyOf<Reaction extends ReactionCard>(
  drawing: Drawing<Reaction>,
  result: TargetResult<Reaction>,
): Partial<Row> {
  const { action, detail, veiled, ordered, folds } = drawing;
  const { target, reaction, waiting, edited, fault } = result;
  const actor = findActor(target.uuid);
  if (fault) throw fault;
  if (waiting && !actor) return { warning: t("FL.Refusal.actorGone", { name: target.name }) };
  if (waiting && !actor?.isOwner) {
    return {
      state: t(actor?.hasPlayerOwner || game.users.activeGM ? "FL.ActionCard.waiting" : "FL.ActionCard.waitingForGM"),
    };
  }
  if (waiting && folds && !isUnfolded(action, target.uuid, "choices")) return { isFolded: true };
  if (waiting) return { ...detail?.(result), mayNameUsual: actor !== null && mayAnswerUnasked(actor) };
  if (reaction && isRolling(reaction.parent)) return { state: t("FL.Card.rolling") };
  if (veiled) return { state: t(reaction ? "FL.ActionCard.chosen" : "FL.ActionCard.waiting") };
  const shown = edited || !reaction ? undefined : detail?.(result);
  return {
    ...resultView(action, result, ordered.has(target.uuid)),
    ...shown,
    verdict: shown?.verdict && asPartySees(shown.verdict, action.actor.uuid, target.uuid),
    own: reaction && isCharged(reaction) ? ownView(reaction, hitState(action, [result], "defender")) : undefined,
  };
}

/** A target whose numbers make no sense gets the error in its own row, under its own name. */
function rowOf<Reaction extends ReactionCard>(
  drawing: Drawing<Reaction>,
  result: TargetResult<Reaction>,
): Omit<Row, "hasNamesake"> {
  const { action } = drawing;
  const { target, reaction } = result;
  const isChosen = action.actor.uuid !== "" && !reaction && mayActFor(action.actor);
  const head = {
    target,
    range: rangeTag(target, action.reach),
    canRelease: isChosen && !isExpired(action, target.uuid) && !appliedTo(action, target.uuid).length,
  };
  try {
    return { ...head, ...bodyOf(drawing, result) };
  } catch (error) {
    const cause = seesNumbersOf(target) ? asRefusal(error).message : t("FL.Card.unreadable");
    return { ...head, warning: t("FL.ActionCard.fault", { name: target.name, cause }) };
  }
}

export function actionView<Reaction extends ReactionCard>(
  action: ActionCard<Reaction>,
  layout: Layout<Reaction> = {},
  all = targetResultsOf(action),
): ActionView {
  if (!mayBeShown(action)) throw new Refusal("FL.Refusal.notOwner", { name: action.actor.name });
  const results = all.filter(({ target }) => game.user.isGM || !target.hidden || mayActFor(target));
  const pending = repliesTo(action, OrderCard).filter(({ status, parent }) => status === "pending" && parent.isAuthor);
  const drawing = {
    ...layout,
    action,
    ordered: new Set(pending.flatMap(({ targets }) => targets.map(({ uuid }) => uuid))),
    folds:
      results.filter(({ waiting, target }) => waiting && findActor(target.uuid)?.isOwner).length > MOST_CHOICES_SHOWN,
  };
  const names = results.map(({ target }) => withoutNumber(target.name));
  const rows = results.map((result): Row => {
    const name = withoutNumber(result.target.name);
    return { ...rowOf(drawing, result), hasNamesake: names.indexOf(name) !== names.lastIndexOf(name) };
  });
  const single = rows.length === 1;
  const undoable = rows.filter(({ canUndo }) => canUndo).length;
  const own = ownView(action, layout.veiled ? "none" : hitState(action, all, "attacker"));
  // A use that cost nothing and changed nothing leaves nothing to take back.
  const isWorthUndoing = (card: CombatCard): boolean =>
    Boolean(card.cost) || abilities.touchesUser(card.rolled.ability, card.rolled.rules);
  const takesBack = usesIn(action, all).some(({ card }) => mayTakeBack(card) && isWorthUndoing(card));
  const mayClear = rows.every(({ applied, canUndo }) => !applied || canUndo);
  return {
    rows,
    single,
    lead: single ? rows[0]?.verdict : undefined,
    own,
    canAnswerAll: !single && waitingOpponents(results).length > 0,
    canApplyAll: rows.filter((row) => row.canApply).length > 1,
    canUndoAll: undoable > 1 || (takesBack && mayClear && !(single && undoable)),
    canAddTargets:
      findActor(action.actor.uuid)?.isOwner === true &&
      !isExpired(action, action.actor.uuid) &&
      abilities.reachesOthers({ ...action.rolled.ability, effects: action.rolled.effects }),
  };
}

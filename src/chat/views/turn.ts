import { canRead, mayActFor } from "../../cards/access.ts";
import { receiptOn } from "../../cards/applied.ts";
import { repliesTo } from "../../cards/replies.ts";
import { isLatestFall } from "../../data/actor/fall-record.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { OrderCard } from "../../data/message/action.ts";
import { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import type { Regeneration, Tick, TurnCard, Wait } from "../../data/message/turn.ts";
import type { Receipt } from "../../data/receipts.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { afterTick, regenerated, turnReceiptRef, turnState } from "../../play/turns/turn-steps.ts";
import { dice, durations } from "../../rules/index.ts";
import { durationView, type DurationView } from "../../ui/condition.ts";
import { mayRescue, windowView } from "../../ui/dying.ts";
import { type CardSummary, phrases } from "../summary.ts";
import { undoneText } from "./outcome.ts";

interface TickView {
  name: string;
  duration: DurationView;
  ended: boolean;
  tone: string;
  outcome: string;
  roll: { sides: number; dice: { face: number; kept: boolean }[] } | null;
}

/** A change to Vida or Energia, with where it came from. */
interface GainView {
  resource: string;
  gain: string;
  /** The name of its condition. Blank for regeneration. */
  source: string;
  detail: string;
  capped: boolean;
}

interface UpkeepView {
  index: number;
  question: string;
  cost: string;
  state: string | null;
  canKeep: boolean;
  canStop: boolean;
}

export interface TurnView {
  subtitle: string;
  standsAlone: boolean;
  gains: GainView[];
  ticks: TickView[];
  upkeep: UpkeepView[];
  window: ReturnType<typeof windowView> | null;
  mayRescue: boolean;
  mayRevive: boolean;
  /** Says who undid it. */
  undone: string | null;
  canUndo: boolean;
  canApply: boolean;
  summary?: CardSummary;
}

function tickView(tick: Tick, endedKey = "ended"): TickView {
  const after = afterTick(tick);
  const duration = durationView(after);
  const shrank = after.die !== tick.die;
  const outcome = after.ended ? endedKey : shrank ? "shrank" : tick.type === "clock" ? "filled" : "held";
  return {
    name: tick.name,
    duration,
    ended: after.ended,
    tone: after.ended ? "good" : shrank ? "warn" : "",
    outcome: t(`FL.Turn.${outcome}`, { label: duration.label, filled: after.filled, size: after.size }),
    roll: tick.type === "counter" ? { sides: tick.die, dice: [{ face: tick.face, kept: true }] } : null,
  };
}

/** A recharge is drawn as the Contador that it is. */
function waitView({ itemId, name, cooldown, recharge, face }: Wait): TickView {
  if (recharge) return tickView({ itemId, name, type: "counter", die: recharge, size: 0, filled: 0, face }, "ready");
  const ended = cooldown <= 1;
  const outcome = t(
    ended ? "FL.Turn.ready" : cooldown === 2 ? "FL.Combat.Unavailable.nextTurn" : "FL.Combat.Unavailable.cooldown",
    { turns: cooldown - 1 },
  );
  const duration = { label: "", left: "", icon: ended ? "fa-check" : "fa-hourglass-half" };
  return { name, duration, ended, tone: ended ? "good" : "", outcome, roll: null };
}

function diceText({ formula, faces }: Regeneration): string {
  return faces.length ? `${dice.format(formula).replace(/^-/, "")}: ${faces.join(", ")}` : "";
}

/**
 * A player's character regenerates in the open. Of an opponent, a reader who may not open its sheet sees only what its
 * conditions rolled.
 */
function gainsOf(card: TurnCard, receipt: Receipt | undefined): GainView[] {
  const isOpen = seesNumbersOf(card.actor);
  const gainView = (resource: string, rolled: number, real: number, faces: string, source = ""): GainView => ({
    resource,
    gain: signed(real),
    source,
    detail: phrases(source, faces),
    capped: real < rolled,
  });
  const regeneration = durations.RESOURCES.filter((resource) => isOpen && card[resource].formula).map((resource) => {
    const rolled = regenerated(card[resource]);
    return gainView(
      resource,
      rolled,
      card.status === "done" ? card.result[resource] : rolled,
      diceText(card[resource]),
    );
  });
  const perTurn = card.perTurn.flatMap((change, index) => {
    const rolled = dice.total(change.formula, change.faces);
    const real = (isOpen ? receipt?.amounts[`perTurn${index}`] : undefined) ?? rolled;
    return change.passive && !isOpen ? [] : gainView(change.resource, rolled, real, diceText(change), change.name);
  });
  return [...regeneration, ...perTurn];
}

function upkeepView(card: TurnCard, receipt: Receipt | undefined): UpkeepView[] {
  const answers = repliesTo(card, ConditionOrderCard).filter(
    (order) => canRead(order) && order.status !== "refused" && order.actor.uuid === card.actor.uuid,
  );
  return card.upkeep.map(({ bearer, itemId, name, cost, resource, amount }, index) => {
    const answer = answers.find((order) => order.itemId === itemId && order.bearer.uuid === bearer.uuid);
    const lasts = findActor(bearer.uuid)?.items.has(itemId);
    const isUnpaid = receipt?.amounts[`unpaid${index}`] === 1;
    const state = isUnpaid ? "unpaid" : answer ? (answer.verb === "keep" ? "kept" : "stopped") : lasts ? null : "over";
    const words = { name, bearer: bearer.name };
    const price = resource && t("FL.ActionCard.change", { amount, resource: t(`FL.Resource.${resource}`) });
    const canStop = !state && mayActFor(card.actor);
    return {
      index,
      question: t(resource ? "FL.Upkeep.charged" : "FL.Upkeep.question", words),
      cost: cost && t(price && receipt && !isUnpaid ? "FL.Upkeep.paid" : "FL.Upkeep.cost", { cost: price || cost }),
      state: state && t(`FL.Upkeep.${state}`),
      canKeep: canStop && !resource,
      canStop,
    };
  });
}

function undoneTextOf(
  card: TurnCard,
  receipt: Receipt | undefined,
  state: ReturnType<typeof turnState>,
): string | null {
  if (receipt) return receipt.undone ? undoneText(receipt) : null;
  const name = repliesTo(card, OrderCard).at(-1)?.parent.author?.name;
  return state === "undone" && name ? t("FL.ActionCard.undoneBy", { name }) : null;
}

/** Nothing while the turn asks a question, counts down a death window, or can be applied again. */
function summaryOf({ actor, status }: TurnCard, view: TurnView): CardSummary | undefined {
  const { subtitle, gains, ticks, upkeep, undone } = view;
  if (status === "refused" || view.window || view.canApply || upkeep.some(({ canKeep }) => canKeep)) return undefined;
  const text =
    undone ??
    phrases(
      ...gains.map(({ gain, resource, source }) => {
        const change = t("FL.ActionCard.change", { amount: gain, resource: t(`FL.Resource.${resource}`) });
        return source ? `${change} (${source})` : change;
      }),
      ...ticks.map(({ name, outcome }) => (view.standsAlone ? outcome : `${name}: ${outcome}`)),
      ...upkeep.map(({ question, state, cost }) => phrases(question, state ?? cost)),
    );
  const undo = view.canUndo ? { button: "undo", label: t("FL.Turn.undo") } : undefined;
  return { img: actor.img, title: actor.name, subtitle, lines: [{ text }], undo };
}

export function turnView(card: TurnCard): TurnView {
  const { result, round, ticks, actor } = card;
  const fighter = luaFighterOf(findActor(actor.uuid));
  const standsAlone = ticks[0]?.itemId === "";
  const moment = t(standsAlone ? "TYPES.Actor.counter" : "FL.Turn.start");
  const [receipt, state] = [receiptOn(actor.uuid, turnReceiptRef(card)), turnState(card)];
  const undone = undoneTextOf(card, receipt, state);
  const isCurrent = fighter !== null && card.window > 0 && isLatestFall(fighter.parent, card.fall);
  const view = {
    subtitle: round ? t("FL.Turn.inRound", { moment, round }) : moment,
    standsAlone,
    gains: gainsOf(card, receipt),
    ticks: [...ticks.map((tick) => tickView(tick)), ...(seesNumbersOf(actor) ? card.waits.map(waitView) : [])],
    upkeep: upkeepView(card, receipt),
    window: card.window > 0 && result.dyingTurns > 0 ? windowView(result.dyingTurns, card.window, result.died) : null,
    mayRescue: isCurrent && !result.died && fighter.dyingTurns === result.dyingTurns && mayRescue(fighter),
    mayRevive: isCurrent && result.died && game.user.isGM && fighter.dead,
    undone,
    canUndo: game.user.isGM && state === "applied",
    canApply: game.user.isGM && state === "undone",
  };
  return { ...view, summary: summaryOf(card, view) };
}

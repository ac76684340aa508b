import { canRead, mayActFor } from "../../cards/access.ts";
import { repliesTo } from "../../cards/replies.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { nameFor, seesNumbersOf } from "../../data/actor/secrets.ts";
import { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import type { Tick, TurnCard } from "../../data/message/turn.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { afterTick, regenerated } from "../../play/turns/turn-steps.ts";
import { dice } from "../../rules/index.ts";
import { durationView } from "../../ui/condition.ts";
import { mayRescue, windowView } from "../../ui/dying.ts";

function tickView(tick: Tick): object {
  const after = afterTick(tick);
  const duration = durationView(after);
  const shrank = after.die !== tick.die;
  const outcome = after.ended ? "ended" : shrank ? "shrank" : tick.type === "clock" ? "filled" : "held";
  return {
    name: tick.name,
    duration,
    ended: after.ended,
    tone: after.ended ? "good" : shrank ? "warn" : "",
    outcome: t(`FL.Turn.${outcome}`, { label: duration.label, filled: after.filled, size: after.size }),
    roll: tick.type === "counter" && { sides: tick.die, dice: [{ face: tick.face, kept: true }] },
  };
}

/** A player's character regenerates in the open. An opponent's numbers are for those who may open its sheet. */
function regenerationView(card: TurnCard): object[] {
  if (!seesNumbersOf(card.actor)) return [];
  return (["vida", "energia"] as const)
    .filter((resource) => card[resource].formula)
    .map((resource) => {
      const rolled = regenerated(card[resource]);
      const gain = card.status === "done" ? card.result[resource] : rolled;
      const { formula, faces } = card[resource];
      return {
        resource,
        gain: signed(gain),
        detail: `${dice.format(formula)}${faces.length ? `: ${faces.join(", ")}` : ""}`,
        capped: gain < rolled,
      };
    });
}

function upkeepView(card: TurnCard): object[] {
  const answers = repliesTo(card, ConditionOrderCard).filter(
    (order) => canRead(order) && order.status !== "refused" && order.actor.uuid === card.actor.uuid,
  );
  return card.upkeep.map(({ bearer, itemId, name, cost }, index) => {
    const answer = answers.find((order) => order.itemId === itemId && order.bearer.uuid === bearer.uuid);
    const lasts = findActor(bearer.uuid)?.items.has(itemId);
    const state = answer ? (answer.verb === "keep" ? "kept" : "stopped") : lasts ? null : "over";
    return {
      index,
      cost,
      question: t("FL.Upkeep.question", { name, bearer: nameFor(bearer) }),
      state: state && t(`FL.Upkeep.${state}`),
      mine: mayActFor(card.actor),
    };
  });
}

export function turnView(card: TurnCard): object {
  const { result, round, ticks } = card;
  const fighter = luaFighterOf(findActor(card.actor.uuid));
  const standsAlone = ticks[0]?.itemId === "";
  const moment = t(standsAlone ? "TYPES.Actor.counter" : "FL.Turn.start");
  return {
    subtitle: round ? t("FL.Turn.inRound", { moment, round }) : moment,
    standsAlone,
    regeneration: regenerationView(card),
    ticks: ticks.map(tickView),
    upkeep: upkeepView(card),
    window: card.window > 0 && result.dyingTurns > 0 && windowView(result.dyingTurns, card.window, result.died),
    mayRescue: !result.died && fighter?.dyingTurns === result.dyingTurns && mayRescue(fighter),
    mayRevive: result.died && game.user.isGM && fighter?.dead,
  };
}

/** Reads a first card of any type, with its replies, into facts. */
import { mayBeShown } from "../../cards/access.ts";
import { receiptOn } from "../../cards/applied.ts";
import { allReplies, repliesTo } from "../../cards/replies.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { isActionCard, OrderCard } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { isRollRequest, isTest } from "../../data/message/roll-request.ts";
import { TriggerCard } from "../../data/message/trigger.ts";
import { TurnCard } from "../../data/message/turn.ts";
import type { Receipt } from "../../data/receipts.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { range, sum } from "../../rules/common/numbers.ts";
import { MOST_LAPS } from "../../rules/durations/clock-count.ts";
import type { ChangeFact, Fact } from "../../rules/playtest/record.ts";
import { turnReceiptRef } from "../turns/turn-steps.ts";
import { actionParts } from "./action-facts.ts";
import { type Cast, shortId } from "./cast.ts";
import { changeFact, hasForgotten, marked, type Part, receiptFact } from "./parts.ts";
import { requestFacts, rescueRoll, testFacts } from "./roll-facts.ts";

/** Regeneration, then each condition, then what is left, which is the price of keeping conditions up. */
function turnChanges(card: TurnCard, { amounts }: Receipt, who: string): ChangeFact[] {
  const regeneration = { vida: amounts.regeneratedVida, energia: amounts.regeneratedEnergia };
  const explained = [
    ...changeFact({ cause: "regeneration", who }, regeneration),
    ...card.perTurn.flatMap(({ name, resource }, index) =>
      changeFact({ cause: "condition", who, ability: name }, { [resource]: amounts[`perTurn${index}`] }),
    ),
  ];
  const rest = (resource: "vida" | "energia"): number =>
    card.upkeep.length ? (amounts[resource] ?? 0) - sum(explained.map((fact) => fact[resource] ?? 0)) : 0;
  const ability = card.upkeep.flatMap(({ name, resource }) => (resource ? name : [])).join(" + ");
  return [
    ...explained,
    ...changeFact({ cause: "cost", who, by: who, ability }, { vida: rest("vida"), energia: rest("energia") }),
    ...changeFact({ cause: "condition", who }, { fell: amounts.fall ? 1 : 0, died: amounts.died }),
  ];
}

function turnPart(card: TurnCard, cast: Cast): Part {
  const { uuid } = card.actor;
  const receipt = receiptOn(uuid, turnReceiptRef(card));
  const lastOrder = repliesTo(card, OrderCard).findLast(({ status }) => status === "done");
  const counters = [
    ...card.ticks.filter(({ type }) => type === "counter"),
    ...card.waits.flatMap((wait) => (wait.recharge ? { ...wait, die: wait.recharge } : [])),
  ];
  const facts: Fact[] = [
    ...counters.map(({ itemId, name, die, face }): Fact => {
      return { type: "tick", counter: shortId(uuid, itemId), name, die, face };
    }),
    ...(receipt ? turnChanges(card, receipt, cast.idOf(card.actor)) : []),
  ];
  const isUndone = card.status === "refused" || (receipt?.undone ?? lastOrder?.verb === "undo");
  return { key: "turn", facts: isUndone ? [] : marked(facts, [card]), isPartial: hasForgotten(uuid, card) };
}

function rescuePart(card: RescueCard, cast: Cast): Part {
  const receipt = receiptOn(card.fallen.uuid, { message: card.parent, verb: "rescue" });
  const healed = receiptFact({ cause: "rescue", who: cast.idOf(card.fallen), by: cast.idOf(card.actor) }, receipt);
  const facts = marked([...rescueRoll(card, cast), ...healed], [card]);
  return { key: shortId(card.parent.id ?? ""), facts, isPartial: hasForgotten(card.fallen.uuid, card) };
}

/** The ids that the cards of a clock's latest completions have, newest first, with the number of each completion. */
export function latestTriggers(clock: { parent: { uuid: string }; completions: number }): [string, number][] {
  const numbers = range(Math.max(1, clock.completions - MOST_LAPS), clock.completions).reverse();
  return numbers.map((number) => [derivedId(clock.parent.uuid, "trigger", number), number]);
}

/** It is read once. The recorder takes it out if the clock's completion is undone. */
function clockPart({ actor, kind, size, parent }: TriggerCard): Part {
  const clock = clockOf(findActor(actor.uuid));
  const [, number = 1] = (clock && latestTriggers(clock).find(([id]) => id === parent.id)) ?? [];
  const lap = number - (clock?.takenBack ?? 0);
  return {
    key: "clock",
    facts: lap > 0 ? [{ type: "clock", name: actor.name, kind, size, lap }] : [],
    isPartial: true,
  };
}

function ownParts(card: Card, cast: Cast): Part[] {
  if (isActionCard(card)) return actionParts(card, cast);
  if (isTest(card)) return [{ key: "rolls", facts: marked(testFacts(card, cast), [card]) }];
  if (isRollRequest(card)) {
    return [{ key: "rolls", facts: marked(requestFacts(card, cast), [card, ...allReplies(card)]) }];
  }
  if (!card.parent.author?.isGM) return [];
  if (card instanceof TurnCard) return [turnPart(card, cast)];
  if (card instanceof TriggerCard) return [clockPart(card)];
  if (!(card instanceof DyingOrderCard)) return [];
  const died = Number(card.verb === "killed") - Number(card.verb === "revived");
  const facts = changeFact({ cause: "ruling", who: cast.idOf(card.fallen) }, { died });
  return [{ key: "ruling", facts: marked(facts, [card]) }];
}

export function partsOf(card: Card, cast: Cast): Part[] {
  if (!mayBeShown(card)) return [];
  const rescues = [card, ...allReplies(card)].filter((one) => one instanceof RescueCard);
  return [...ownParts(card, cast), ...rescues.map((rescue) => rescuePart(rescue, cast))];
}

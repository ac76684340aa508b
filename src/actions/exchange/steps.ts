/** What the cards of an exchange ask of the executor. Every amount comes from the first card and its answers. */
import { isCredible, mayActFor } from "../../chat/access.ts";
import { blowOn, boutsOf, couldReplyTo, digestOf, mayApply, mayUndo } from "../../chat/exchange/bouts.ts";
import type { Step } from "../../chat/registry.ts";
import { firstCardOf } from "../../chat/thread.ts";
import type { Card } from "../../data/message/card.ts";
import { isOpening, type Move, type Opening, type OrderCard } from "../../data/message/exchange.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import type * as Changes from "./changes.ts";

/** The changes themselves load on first use. */
function step(uuid: string, run: (changes: typeof Changes) => Promise<unknown>): Step {
  return { changes: findActor(uuid), run: async () => void (await run(await import("./changes.ts"))) };
}

function openingOf(reply: Card): Opening {
  const first = firstCardOf(reply);
  if (isOpening(first) && isCredible(first) && couldReplyTo(first, reply)) return first;
  throw new Refusal("FL.Exchange.Refusal.cardGone");
}

/** L22: a cost is paid once, hit or miss. */
export function costSteps(move: Move, order?: OrderCard): Step[] {
  if (move.cost === undefined || !findActor(move.actor.uuid)) return [];
  return [step(move.actor.uuid, ({ pay }) => pay(move, order))];
}

/** Of two answers sent together, only the one that stands is paid for. */
export function answerSteps(answer: Move): Step[] {
  return boutsOf(openingOf(answer)).some((bout) => bout.answer === answer) ? costSteps(answer) : [];
}

/** For a card that takes effect as it is posted. */
export function immediateSteps(first: Opening): Step[] {
  return boutsOf(first).flatMap(({ target, effect }) =>
    effect ? step(target.uuid, ({ land }) => land(first, target, effect)) : [],
  );
}

function applySteps(first: Opening, order: OrderCard): Step[] {
  const named = boutsOf(first).filter(({ target }) => order.targets.some(({ uuid }) => uuid === target.uuid));
  return named.flatMap(({ target, answer, effect }) => {
    if (!effect || !order.seen.includes(digestOf(effect))) throw new Refusal("FL.Exchange.Refusal.changed");
    if (!mayApply(order.verb, effect, order.parent.author)) {
      throw new Refusal("FL.Refusal.notOwner", { name: effect.victim.name });
    }
    // Undo gave the Energia back, so applying again takes it again.
    const costs = [first, answer].flatMap((move) => (move ? costSteps(move, order) : []));
    return [...costs, step(effect.victim.uuid, ({ land }) => land(first, target, effect, order))];
  });
}

function undoSteps(first: Opening, order: OrderCard): Step[] {
  const { author } = order.parent;
  const steps = order.targets.flatMap(({ uuid, name }) => {
    const blow = blowOn(first, uuid);
    if (blow && !mayUndo(blow, author)) throw new Refusal("FL.Refusal.notOwner", { name });
    return blow ? step(blow.uuid, ({ takeBack }) => takeBack(first, uuid, order)) : [];
  });
  const refund = (move: Move | undefined, uuids: string[]): Step[] => {
    if (move?.cost === undefined || !uuids.every((uuid) => order.targets.some((named) => named.uuid === uuid)))
      return [];
    const own = mayActFor(move.actor, author);
    return [step(move.actor.uuid, ({ giveBack }) => giveBack(move, order, { first, uuids, own }))];
  };
  const bouts = boutsOf(first);
  return [
    ...steps,
    ...bouts.flatMap(({ answer, target }) => refund(answer, [target.uuid])),
    ...refund(
      first,
      bouts.map(({ target }) => target.uuid),
    ),
  ];
}

export function orderSteps(order: OrderCard): Step[] {
  if (order.verb === "target" || order.verb === "release") return [];
  return (order.verb === "undo" ? undoSteps : applySteps)(openingOf(order), order);
}

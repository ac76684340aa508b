/** A target's answer, in either game. The first one stands. */
import { boutsOf, type Bout } from "../../chat/exchange/bouts.ts";
import { post } from "../../chat/post.ts";
import type { Being } from "../../data/actor/being.ts";
import type { CardClass } from "../../data/message/card.ts";
import type { Answer, Opening, Target } from "../../data/message/exchange.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";

/** A target and its sheet, for as long as this user may still answer for it. */
export function answerer<Kind extends Being>(
  first: Opening,
  uuid: string | undefined,
  asKind: (actor: Actor.Implementation) => Kind | null,
): { target: Target; being: Kind } {
  const bout = boutsOf(first).find(({ target }) => target.uuid === uuid);
  if (!bout?.waiting) throw new Refusal("FL.Exchange.Refusal.answered");
  const being = asKind(requireActor(bout.target));
  if (!being) throw new Refusal("FL.Refusal.actorGone", { name: bout.target.name });
  requireOwner(being.parent);
  return { target: bout.target, being };
}

/** Checks again, because someone else may have answered while a dialog was open. */
export async function sendAnswer(
  first: Opening,
  being: Being,
  model: CardClass<Answer & { _source: object }>,
  facts: object,
  rolls: Roll.Any[],
): Promise<void> {
  const { target } = answerer(first, being.parent.uuid, () => being);
  const { uuid, name, img } = target;
  const answer = { ...facts, actor: { uuid, name, img }, seal: first.answers?.sealFor(target) };
  await post(model, answer, { replyTo: first, rolls });
}

/** The targets that have yet to answer, that this user can answer for and that no player owns. */
export function waitingOpponents(first: Opening): Bout[] {
  return boutsOf(first).filter(({ waiting, target }) => {
    const actor = findActor(target.uuid);
    return waiting && actor?.isOwner && !actor.hasPlayerOwner;
  });
}

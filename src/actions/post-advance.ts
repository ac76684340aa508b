import { automaticAudience, post } from "../cards/post.ts";
import type { Advance } from "../data/actor/advancement.ts";
import { AdvanceCard } from "../data/message/advancement.ts";
import { refTo } from "../data/message/card.ts";
import { gameOf } from "../platform/game-choice.ts";

/** Tells the table of a Rank-up or a level-up. It ignores the chat mode, so that a GM always reads it. */
export async function postAdvance(
  actor: Actor.Implementation,
  advance: Advance,
  { undone = false } = {},
): Promise<void> {
  const facts = { actor: refTo(actor), game: gameOf(actor.type), advance, undone };
  await post(AdvanceCard, facts, { audience: automaticAudience(!actor.hasPlayerOwner) });
}

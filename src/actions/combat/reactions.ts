/** Posts a target's reaction, in either game. Only the first reaction of each target counts. */
import { pendingCards } from "../../cards/pending.ts";
import { postReplies } from "../../cards/post.ts";
import { targetResultsOf, waitingOpponents } from "../../cards/target-results.ts";
import type { FighterData } from "../../data/actor/fighter.ts";
import { mayAnswerUnasked, setUsualReaction, USUAL, usualReactionOf } from "../../data/actor/usual-reaction.ts";
import type { ActionCard, ReactionCard, Target } from "../../data/message/action.ts";
import type { CardClass } from "../../data/message/card.ts";
import type { RollOptions } from "../../platform/dice.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { asRefusal, notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { cannotReact } from "../../rolls/availability.ts";
import { announce, type Use } from "./use-ability.ts";

/** A target that has yet to react, and that this user owns. */
export interface Defender<Kind extends FighterData> {
  target: Target;
  fighter: Kind;
}

/** A reaction that has been rolled. `use` is the ability that it uses, if any. */
export interface RolledReaction {
  target: Target;
  facts: object;
  rolls: Roll.Any[];
  use?: Use;
  /** A derived id, for a reaction that nobody asked for. */
  id?: string;
}

type AsKind<Kind> = (actor: Actor.Implementation) => Kind | null;

function defenderFor<Kind extends FighterData>(target: Target, asKind: AsKind<Kind>): Defender<Kind> {
  const fighter = asKind(requireActor(target));
  if (!fighter) throw new Refusal("FL.Refusal.actorGone", { name: target.name });
  requireOwner(fighter.parent);
  return { target, fighter };
}

export function requireWaiting<Kind extends FighterData>(
  action: ActionCard,
  uuid: string | undefined,
  asKind: AsKind<Kind>,
): Defender<Kind> {
  const result = targetResultsOf(action).find(({ target }) => target.uuid === uuid);
  if (!result?.waiting) throw new Refusal("FL.ActionCard.Refusal.answered");
  return defenderFor(result.target, asKind);
}

/** Rolls the reaction of that name (see `usual-reaction.ts`). Resolves to null if it cannot answer this attack now. */
export type NamedRoll<Kind extends FighterData> = (
  defender: Defender<Kind>,
  name: string,
  options?: RollOptions,
) => Promise<RolledReaction | null>;

/** How one attack is answered in its game. */
export interface Answers<Kind extends FighterData> {
  action: ActionCard;
  asKind: AsKind<Kind>;
  roll: NamedRoll<Kind>;
  send(reactions: RolledReaction[]): Promise<void>;
}

/** A target whose sheet cannot give a roll is named in a warning, and the others go on. */
async function rollForEach<Kind extends FighterData>(
  targets: readonly Target[],
  asKind: AsKind<Kind>,
  roll: (defender: Defender<Kind>) => Promise<RolledReaction | null>,
): Promise<RolledReaction[]> {
  const rolled: RolledReaction[] = [];
  for (const target of targets) {
    try {
      const reaction = await roll(defenderFor(target, asKind));
      if (reaction) rolled.push(reaction);
    } catch (error) {
      notify("warn", t("FL.ActionCard.fault", { name: target.name, cause: asRefusal(error).message }));
    }
  }
  return rolled;
}

/** Answers with the best defence of each opponent that has not answered yet. */
export async function answerForOpponents<Kind extends FighterData>(answers: Answers<Kind>): Promise<void> {
  const { action, asKind, roll, send } = answers;
  const targets = waitingOpponents(targetResultsOf(action));
  await send(await rollForEach(targets, asKind, (defender) => roll(defender, USUAL.best)));
}

/** Until a reaction has been paid for, nobody can tell whether its user can afford another. */
export function isPayingForReaction({ uuid }: Target): boolean {
  return pendingCards().some(({ role, actor }) => role === "reaction" && actor.uuid === uuid);
}

/**
 * Rolls the usual reaction of each target that answers by itself. When that cannot be used, an opponent takes its best
 * defence and a player is left to choose. Someone who cannot react has nothing to choose.
 */
export async function answerUnasked<Kind extends FighterData>(answers: Answers<Kind>): Promise<void> {
  const { action, asKind, roll, send } = answers;
  const targets = targetResultsOf(action).flatMap(({ waiting, target }) => {
    const actor = waiting ? findActor(target.uuid) : null;
    return actor && mayAnswerUnasked(actor) && !isPayingForReaction(target) ? target : [];
  });
  const reactions = await rollForEach(targets, asKind, async (defender) => {
    const { fighter, target } = defender;
    const usual = cannotReact(fighter) ? USUAL.passive : usualReactionOf(fighter.parent);
    if (usual === USUAL.ask) return null;
    const unasked = (name: string): Promise<RolledReaction | null> => roll(defender, name, { automatic: true });
    const rolled = (await unasked(usual)) ?? (fighter.parent.hasPlayerOwner ? null : await unasked(USUAL.best));
    return rolled && { ...rolled, id: derivedId(action.parent.id ?? "", "reaction", target.uuid) };
  });
  await send(reactions);
}

/** Answers with the reaction of that name, and makes it the target's usual one. */
export async function answerAsUsual<Kind extends FighterData>(
  { action, asKind, roll, send }: Answers<Kind>,
  uuid: string | undefined,
  name = "",
): Promise<void> {
  const defender = requireWaiting(action, uuid, asKind);
  const { fighter, target } = defender;
  const rolled = await roll(defender, name);
  if (!rolled) throw new Refusal("FL.ActionCard.Refusal.cannotReact", { name: target.name });
  await send([rolled]);
  await setUsualReaction(fighter.parent, name);
  notify("info", t("FL.Automation.madeUsual", { name: target.name }));
}

/**
 * Posts reactions in one request, so that the card is drawn again once and not once for each. It checks again who is
 * waiting, because someone else may have answered while a dialog was open.
 */
export async function postReactions(
  action: ActionCard,
  model: CardClass<ReactionCard & { _source: object }>,
  reactions: RolledReaction[],
  /** Dice that are shown along with the reaction that leaves none of the first targets waiting. */
  lastRolls: Roll.Any[] = [],
): Promise<void> {
  const waiting = new Set(targetResultsOf(action).flatMap(({ waiting, target }) => (waiting ? target.uuid : [])));
  const isOwed = (): boolean => action.targets.some(({ uuid }) => waiting.has(uuid));
  const due = reactions.filter(({ target }) => waiting.has(target.uuid));
  if (reactions.some(({ id }) => !id) && due.length === 0) throw new Refusal("FL.ActionCard.Refusal.answered");
  const { reactions: rules } = action;
  const replies = due.map(({ target, facts, rolls, use, id }) => {
    const { uuid, name, img } = target;
    const isLast = isOwed() && waiting.delete(uuid) && !isOwed();
    const reply = { ...facts, actor: { uuid, name, img }, seal: rules?.sealFor(target), status: use ? "pending" : "" };
    return { facts: reply, rolls: isLast ? [...lastRolls, ...rolls] : rolls, id };
  });
  const cards = await postReplies(model, action, replies);
  for (const { target, use } of due) {
    const card = use && cards.find(({ actor }) => actor.uuid === target.uuid);
    if (use && card) announce(use, card.parent);
  }
}

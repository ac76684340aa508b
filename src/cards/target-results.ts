/** Works out what an action card does to each target, from the card and its replies. */
import { guardOf } from "../data/actor/abilities.ts";
import { fighterOf } from "../data/actor/fighter.ts";
import type { RolledAbility } from "../data/message/ability-use.ts";
import {
  type ActionCard,
  type ActorOutcome,
  type CombatCard,
  OrderCard,
  type ReactionCard,
  type Target,
  userAsTarget,
} from "../data/message/action.ts";
import type { ActorRef, Card } from "../data/message/card.ts";
import { RestCard } from "../data/message/rest.ts";
import { derivedId } from "../platform/ids.ts";
import { findActor } from "../platform/lookup.ts";
import { abilities, type HouseRules, type lua, refusalOf, type RuleError, type Sum } from "../rules/index.ts";
import { mayActFor } from "./access.ts";
import { appliedTo } from "./applied.ts";
import { readersOf } from "./post.ts";
import { allReplies } from "./replies.ts";

/** What an action does to one target. */
export interface TargetResult<Reaction extends ReactionCard = ReactionCard> {
  target: Target;
  reaction?: Reaction;
  /** True while the target has yet to react. */
  waiting: boolean;
  /** True if the action card was edited after the reaction. The action then has no effect on this target. */
  edited: boolean;
  /** Whose attack landed, if any did. */
  lands: lua.Side | null;
  /** What is done to the target and, by the target's reaction, to the attacker. That of the winner comes first. */
  outcomes: ActorOutcome[];
  /** Why this target's result cannot be worked out. The other targets are not affected. */
  fault?: RuleError;
}

/** Only someone who was shown a card could have pressed its buttons. */
export function couldReplyTo(action: Card, { parent: { author } }: Card): boolean {
  const { whisper } = readersOf(action);
  return !author || author.isGM || !whisper.length || whisper.includes(author.id);
}

/** Only the action's author, or someone who owns its actor, may add or remove targets. */
function mayChooseTargets(action: Card, order: OrderCard): boolean {
  const { author } = order.parent;
  return author === action.parent.author || mayActFor(action.actor, author);
}

type Answer<Reaction extends ReactionCard> = Pick<TargetResult<Reaction>, "target" | "reaction">;

/** The targets as orders have left them, each with its first legal reaction. */
function answersTo<Reaction extends ReactionCard>(action: ActionCard<Reaction>): Map<string, Answer<Reaction>> {
  const { reactions } = action;
  const answers = new Map<string, Answer<Reaction>>();
  const add = (target: Target): unknown => answers.has(target.uuid) || answers.set(target.uuid, { target });
  action.targets.forEach(add);
  for (const reply of allReplies(action)) {
    if (!couldReplyTo(action, reply)) continue;
    const answer = answers.get(reply.actor.uuid);
    if (answer && !answer.reaction && reply.status !== "refused" && reactions?.accepts(reply)) answer.reaction = reply;
    if (!(reply instanceof OrderCard) || !mayChooseTargets(action, reply)) continue;
    if (reply.verb === "target") reply.targets.forEach(add);
    if (reply.verb !== "release") continue;
    for (const { uuid } of reply.targets) {
      if (!answers.get(uuid)?.reaction && !appliedTo(action, uuid).length) answers.delete(uuid);
    }
  }
  return answers;
}

/** Damage that is not an attack's own has no reaction to record the guard, so it meets the guard as it is now. */
function outcomesFor(
  source: CombatCard,
  victim: ActorRef,
  effects: abilities.PlayedEffect[],
  { house, reduction = 0 }: { house: HouseRules; reduction?: number },
): ActorOutcome[] {
  const fighter = effects.some(({ type, sum }) => type === "damage" && !sum) && fighterOf(findActor(victim.uuid));
  const outcome = abilities.outcomeOf(effects, { reduction, ...(fighter && { guard: guardOf(fighter) }) }, house);
  return abilities.changesAnything(outcome) ? [{ ...outcome, source, victim }] : [];
}

/** The result for a target that has reacted: the attack's effects on it, and its reaction's on the attacker. */
function resultAfterReaction<Reaction extends ReactionCard>(
  action: ActionCard<Reaction>,
  { target, reaction }: Required<Answer<Reaction>>,
  { ability, effects, house }: RolledAbility,
): Pick<TargetResult, "edited" | "lands" | "outcomes"> {
  const { reactions, actor } = action;
  if (reaction.seal !== reactions?.sealFor(target)) return { edited: true, lands: null, outcomes: [] };
  const { lands, damage } = reactions.resolve(target, reaction);
  const struckBy = (side: lua.Side): { hit: boolean; damage?: Sum } =>
    lands === side ? { hit: true, damage } : { hit: false };
  const answer = reaction.rolled;
  const aim = { user: target.uuid, chosen: [actor.uuid], isAlly: () => false };
  const returned = abilities.shareOut(answer.ability, answer.effects, aim, answer.rules).effects.get(actor.uuid) ?? [];
  const reduction = abilities.rolledReduction(answer.effects);
  const outcomes = [
    ...outcomesFor(action, target, abilities.effectsAfter(ability, effects, struckBy("attacker")), {
      house,
      reduction,
    }),
    ...outcomesFor(reaction, actor, abilities.effectsAfter(answer.ability, returned, struckBy("defender")), { house }),
  ];
  return { edited: false, lands, outcomes: lands === "defender" ? outcomes.reverse() : outcomes };
}

/** R20: a rest card names no actor, which means that only a GM can post it. */
function restResult(card: RestCard, target: Target): ActorOutcome[] {
  return card.actor.uuid ? [] : [{ ...abilities.outcomeOf([]), source: card, victim: target, rests: true }];
}

export function targetResultsOf<Reaction extends ReactionCard>(action: ActionCard<Reaction>): TargetResult<Reaction>[] {
  const answers = answersTo(action);
  const { rolled, actor } = action;
  const { ability, house } = rolled;
  const isAlly = (uuid: string): boolean => answers.get(uuid)?.target.ally ?? false;
  const aim = { user: actor.uuid, chosen: [...answers.keys()], isAlly };
  const { defenders, effects } = abilities.shareOut(ability, rolled.effects, aim, rolled.rules);
  if (effects.has(actor.uuid) && !answers.has(actor.uuid)) answers.set(actor.uuid, { target: userAsTarget(actor) });

  const results = [...answers.values()].map(({ target, reaction }) => {
    const defends = defenders.has(target.uuid);
    const result: TargetResult<Reaction> = {
      target,
      waiting: defends && !reaction,
      edited: false,
      lands: null,
      outcomes: action instanceof RestCard ? restResult(action, target) : [],
    };
    if (!defends || !reaction) return result;
    const own = { ...rolled, effects: effects.get(target.uuid) ?? [] };
    const fault = refusalOf(() => Object.assign(result, resultAfterReaction(action, { target, reaction }, own)));
    return { ...result, reaction, ...(fault && { fault }) };
  });

  // Those who do not defend get what needs a hit if any defender was hit, so they wait until that is known.
  const hit = results.some(({ lands }) => lands === "attacker");
  if (!hit && results.some(({ waiting }) => waiting)) return results;
  for (const { target, outcomes } of results.filter(({ target }) => !defenders.has(target.uuid))) {
    const happening = abilities.effectsAfter(ability, effects.get(target.uuid) ?? [], { hit });
    outcomes.push(...outcomesFor(action, target, happening, { house }));
  }
  return results;
}

/** The targets that have yet to react, that this user owns and that no player owns. */
export function waitingOpponents(results: readonly TargetResult[]): Target[] {
  return results.flatMap(({ waiting, target }) => {
    const actor = waiting ? findActor(target.uuid) : null;
    return actor?.isOwner && !actor.hasPlayerOwner ? target : [];
  });
}

/** What an order records of an outcome, so that a card edited since the click applies nothing. */
export function digestOf({ victim, damage, healing, energia, drain, conditions, removals }: ActorOutcome): string {
  const others = [damage && healing?.total, energia, drain, ...conditions, ...removals].filter(Boolean);
  const [kind, amount] = damage ? ["damage", damage.total] : ["healing", healing?.total ?? ""];
  return derivedId(kind, victim.uuid, amount, JSON.stringify(others.length ? others : null));
}

/** For lists of cards, which one with impossible facts must not stop. That one has no results, and says why itself. */
export function validResultsOf(action: ActionCard): TargetResult[] {
  let results: TargetResult[] = [];
  refusalOf(() => (results = targetResultsOf(action)));
  return results;
}

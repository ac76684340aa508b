import { guardOf } from "../../data/actor/abilities.ts";
import { type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { USUAL } from "../../data/actor/usual-reaction.ts";
import { itemFacts } from "../../data/message/action.ts";
import { type RiftAttackCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { RiftRollPrompt } from "../../dialogs/rift-roll.ts";
import type { RollOptions } from "../../platform/dice.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { rollAbility } from "../../rolls/amounts.ts";
import { chanceToAvoid, reactingTo, reactionOptions } from "../../rolls/rift-reactions.ts";
import { defaultChoice, prepareRoll, type RollChoice, rollPrepared } from "../../rolls/rift-roll.ts";
import { reactionPair, type RiftMove } from "../../rolls/rift-weapons.ts";
import { abilities, rift } from "../../rules/index.ts";
import {
  type Answers,
  type Defender,
  type NamedRoll,
  postReactions,
  requireWaiting,
  type RolledReaction,
} from "./reactions.ts";
import { hooksAllow, type Use } from "./use-ability.ts";

type RiftDefender = Defender<RiftFighterData>;

function send(attack: RiftAttackCard, reactions: RolledReaction[]): Promise<void> {
  return postReactions(attack, RiftReactionCard, reactions);
}

function takingTheBlow({ target, fighter }: RiftDefender): RolledReaction {
  return { target, facts: { passive: true, damageTaken: guardOf(fighter).damageTaken }, rolls: [] };
}

/** A weapon only lends its pair. A shield or a reaction has its effects too. */
function useOf(fighter: RiftFighterData, move?: RiftMove): Use | undefined {
  return move?.ability.activation === "reaction" ? { ...move, fighter } : undefined;
}

async function rollReaction(
  attack: RiftAttackCard,
  { target, fighter }: RiftDefender,
  choice: RollChoice,
  move?: RiftMove,
  rolling?: RollOptions,
): Promise<RolledReaction> {
  const { facts: roll, roll: test } = await rollPrepared(prepareRoll(fighter, choice, reactingTo(attack)), rolling);
  const use = useOf(fighter, move);
  const own = use && (await rollAbility(use.ability, rolling));
  const facts = { roll, damageTaken: guardOf(fighter).damageTaken, ...itemFacts(move?.item ?? undefined), ...own?.use };
  return { target, facts, rolls: [test, ...(own?.rolls ?? [])], use };
}

/** R20: reacts with an item, or with Esquivar if the id is blank. With `ask`, the roll's dialog opens first. */
export async function react(attack: RiftAttackCard, uuid?: string, itemId = "", { ask = false } = {}): Promise<void> {
  const defender = requireWaiting(attack, uuid, riftFighterOf);
  const { target, fighter: roller } = defender;
  const option = reactionOptions(attack, target, roller).find(({ move }) => (move?.item?.id ?? "") === itemId);
  if (!option) throw new Refusal("FL.ActionCard.Refusal.cannotReact", { name: target.name });
  const { move } = option;
  const formula = reactionPair(roller, move);
  const odds = (roll: rift.FlatRoll): { chance: number; caption: string } => ({
    chance: chanceToAvoid(attack, target, roll),
    caption: "FL.Combat.toAvoid",
  });
  const start = defaultChoice(roller, formula);
  const purpose = move?.item?.name ?? t("FL.Combat.dodge");
  const setup = { roller, formula, circumstances: reactingTo(attack), odds, purpose };
  const choice = ask ? await new RiftRollPrompt(start, setup).ask() : start;
  const use = useOf(roller, move);
  if (!choice || (use && !hooksAllow(use, [attack.actor]))) return;
  await send(attack, [await rollReaction(attack, defender, choice, move)]);
}

export function skipReaction(attack: RiftAttackCard, uuid?: string): Promise<void> {
  return send(attack, [takingTheBlow(requireWaiting(attack, uuid, riftFighterOf))]);
}

/** The best Reação never spends an ability or a shield's uses. */
export function isFreeReaction(attack: RiftAttackCard, move?: Pick<RiftMove, "item" | "ability">): boolean {
  if (!move) return true;
  const { item, ability } = move;
  return item?.type === "riftWeapon" && (ability.attack || !abilities.touchesUser(ability, attack.rolled.rules));
}

function namedRoll(attack: RiftAttackCard): NamedRoll<RiftFighterData> {
  return async (defender, name, rolling) => {
    const { target, fighter } = defender;
    const options = reactionOptions(attack, target, fighter);
    if (name === USUAL.passive || options.length === 0) return takingTheBlow(defender);
    const option =
      name === USUAL.best
        ? rift.bestReaction(options.filter(({ move }) => isFreeReaction(attack, move)))
        : options.find(({ move }) => (move?.item?.id ?? USUAL.dodge) === name);
    const use = useOf(fighter, option?.move);
    if (!option || (use && !hooksAllow(use, [attack.actor]))) return null;
    const choice = defaultChoice(fighter, reactionPair(fighter, option.move));
    return rollReaction(attack, defender, choice, option.move, rolling);
  };
}

export function riftAnswers(action: RiftAttackCard): Answers<RiftFighterData> {
  return { action, asKind: riftFighterOf, roll: namedRoll(action), send: (reactions) => send(action, reactions) };
}

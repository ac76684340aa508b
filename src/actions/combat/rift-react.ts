import { guardOf } from "../../data/actor/abilities.ts";
import { type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { itemFacts } from "../../data/message/action.ts";
import { type RiftAttackCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { RiftRollPrompt } from "../../dialogs/rift-roll.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { rollAbility } from "../../rolls/amounts.ts";
import { chanceToAvoid, reactingTo, type ReactionOption, reactionOptions } from "../../rolls/rift-reactions.ts";
import { defaultChoice, prepareRoll, type RollChoice, rollPrepared } from "../../rolls/rift-roll.ts";
import { reactionPair, type RiftMove } from "../../rolls/rift-weapons.ts";
import { abilities, rift } from "../../rules/index.ts";
import { type Defender, postReactions, requireWaiting, type RolledReaction, rollForOpponents } from "./reactions.ts";
import { hooksAllow, type Use } from "./use-ability.ts";

type RiftDefender = Defender<RiftFighterData>;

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
): Promise<RolledReaction> {
  const { facts: roll, roll: test } = await rollPrepared(prepareRoll(fighter, choice, reactingTo(attack)));
  const use = useOf(fighter, move);
  const own = use && (await rollAbility(use.ability));
  const facts = { roll, damageTaken: guardOf(fighter).damageTaken, ...itemFacts(move?.item ?? undefined), ...own?.use };
  return { target, facts, rolls: [test, ...(own?.rolls ?? [])], use };
}

/** A character's dialog opens first, and a creature rolls at once. Shift does the opposite, as on their sheets. */
export async function react(attack: RiftAttackCard, uuid?: string, itemId = "", shift = false): Promise<void> {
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
  const choice = shift === roller instanceof RiftCreatureData ? await new RiftRollPrompt(start, setup).ask() : start;
  const use = useOf(roller, move);
  if (!choice || (use && !hooksAllow(use, [attack.actor]))) return;
  await postReactions(attack, RiftReactionCard, [await rollReaction(attack, defender, choice, move)]);
}

export function skipReaction(attack: RiftAttackCard, uuid?: string): Promise<void> {
  return postReactions(attack, RiftReactionCard, [takingTheBlow(requireWaiting(attack, uuid, riftFighterOf))]);
}

/** Each opponent takes its best Reação, and never spends an ability or a shield's uses unasked. */
export async function reactForOpponents(attack: RiftAttackCard): Promise<void> {
  const isFree = ({ move }: ReactionOption): boolean =>
    !move ||
    (move.item?.type === "riftWeapon" &&
      (move.ability.attack || !abilities.touchesUser(move.ability, attack.rolled.rules)));
  const best = async (defender: RiftDefender): Promise<RolledReaction> => {
    const { target, fighter } = defender;
    const options = reactionOptions(attack, target, fighter).filter(isFree);
    if (options.length === 0) return takingTheBlow(defender);
    const { move } = rift.bestReaction(options);
    return rollReaction(attack, defender, defaultChoice(fighter, reactionPair(fighter, move)), move);
  };
  await postReactions(attack, RiftReactionCard, await rollForOpponents(attack, riftFighterOf, best));
}

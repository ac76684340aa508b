import type { RiftFighterData } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { RiftAbilityData } from "../../data/item/rift-ability.ts";
import { plainAbility } from "../../data/message/ability-use.ts";
import type { Facts } from "../../data/message/card.ts";
import { RiftAbilityCard, RiftAttackCard, RiftHealingCard } from "../../data/message/rift-attack.ts";
import { scoreOf } from "../../data/message/rift-roll.ts";
import { AttackPrompt, HealingPrompt } from "../../dialogs/rift-attack.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { rollAbility, unrolledAbility } from "../../rolls/amounts.ts";
import { unavailableTexts } from "../../rolls/availability.ts";
import { oddsToHit } from "../../rolls/rift-reactions.ts";
import { defaultChoice, prepareRoll, type RollChoice, rollPrepared } from "../../rolls/rift-roll.ts";
import { moveOf, type RiftMove, withHealing } from "../../rolls/rift-weapons.ts";
import type { Aim } from "../../rolls/targets.ts";
import { dice, durations, rift } from "../../rules/index.ts";
import { aimAbility, clearObstacles, hooksAllow, postAction, requireAction, type UseOptions } from "./use-ability.ts";

type RiftActionCard = RiftAttackCard | RiftHealingCard | RiftAbilityCard;
type RiftUse = RiftMove & { fighter: RiftFighterData };

const IMPROVISED_HEALING = "1d6";

/** An ability's description may say what it does, so its card shows it. A weapon's stays on the sheet. */
function descriptionOf({ item }: RiftUse): string {
  const system: object | undefined = item?.system;
  return system instanceof RiftAbilityData ? system.description : "";
}

async function rollTested(
  use: RiftUse,
  choice: RollChoice,
): Promise<{ facts: Facts<RiftAttackCard> & Facts<RiftHealingCard>; rolls: Roll[] }> {
  const { facts: roll, roll: test } = await rollPrepared(prepareRoll(use.fighter, choice));
  const own = await rollAbility(use.ability);
  const multiplier = rift.multiplierOf(scoreOf(roll), houseRules());
  return { facts: { ...own.use, roll, multiplier, description: descriptionOf(use) }, rolls: [test, ...own.rolls] };
}

async function attack(use: RiftUse, aimed: Aim, { skipDialog }: UseOptions): Promise<RiftAttackCard | null> {
  const { fighter, item, pair } = use;
  const start = defaultChoice(fighter, pair);
  const odds = (roll: rift.FlatRoll): ReturnType<typeof oddsToHit> => oddsToHit(fighter, aimed.targets, roll);
  const setup = { roller: fighter, formula: pair, purpose: item?.name ?? t("FL.Combat.attack"), odds };
  const choice = skipDialog ? start : await new AttackPrompt(start, setup, aimed).ask();
  if (!choice || !hooksAllow(use, aimed.targets)) return null;
  const { facts, rolls } = await rollTested(use, choice);
  const particulars = {
    damageDealt: durations.modifierTotal(fighter.modifiers, "damageDealt"),
    loneTripleWins: houseRules().rift.loneTripleWins,
    rank: fighter.playedRank,
    isCreature: fighter instanceof RiftCreatureData,
  };
  return postAction(RiftAttackCard, use, aimed, { facts: { ...facts, ...particulars }, rolls });
}

/** R6: a Teste Simples that yields Vida. */
async function healingTest(use: RiftUse, aimed: Aim, { skipDialog }: UseOptions): Promise<RiftHealingCard | null> {
  const { fighter, item, pair, ability } = use;
  const rank = rift.challengeRank({ scene: sceneSetup().rank, roller: fighter.playedRank }, houseRules());
  const difficulty = rift.difficulty(rank, fighter.playedRank, houseRules());
  const start = { ...defaultChoice(fighter, pair), formula: unrolledAbility(ability).amount.formula, difficulty };
  const setup = { roller: fighter, formula: pair, purpose: item?.name ?? t("FL.Combat.healing") };
  const draft = skipDialog ? start : await new HealingPrompt(start, setup, aimed).ask();
  if (!draft) return null;
  const typed = { ...use, ability: withHealing(ability, dice.format(draft.formula)) };
  const { facts, rolls } = await rollTested(typed, draft);
  return postAction(RiftHealingCard, typed, aimed, { facts: { ...facts, difficulty: draft.difficulty }, rolls });
}

async function useWithoutTest(use: RiftUse, aimed: Aim): Promise<RiftAbilityCard | null> {
  if (!hooksAllow(use, aimed.targets)) return null;
  const { use: facts, rolls } = await rollAbility(use.ability);
  return postAction(RiftAbilityCard, use, aimed, { facts: { ...facts, description: descriptionOf(use) }, rolls });
}

async function useMove(fighter: RiftFighterData, move: RiftMove, options: UseOptions): Promise<RiftActionCard | null> {
  const use = { ...move, fighter };
  requireOwner(fighter.parent);
  requireAction(use);
  if (!(await clearObstacles(use, unavailableTexts(fighter, move.item, move.ability)))) return null;
  const aimed = await aimAbility(use, options);
  if (!aimed) return null;
  if (move.isHealingTest) return healingTest(use, aimed, options);
  return move.ability.attack ? attack(use, aimed, options) : useWithoutTest(use, aimed);
}

/** R6: a healing test with no item. */
export function heal(fighter: RiftFighterData, options: UseOptions = {}): Promise<RiftActionCard | null> {
  const ability = plainAbility("healing", IMPROVISED_HEALING);
  return useMove(fighter, { item: null, ability, pair: [rift.FREE, rift.FREE], isHealingTest: true }, options);
}

/** R20: uses a weapon, a healing item or an ability or, with none, a creature's own attack or bare hands. */
export async function attackWith(
  fighter: RiftFighterData,
  item: Item.Implementation | null,
  options: UseOptions = {},
): Promise<RiftActionCard | null> {
  return useMove(fighter, moveOf(fighter, item?.id ?? ""), options);
}

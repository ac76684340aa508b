import { post } from "../../cards/post.ts";
import type { RiftFighterData } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import type { RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { itemFacts } from "../../data/message/action.ts";
import { type Facts, refTo } from "../../data/message/card.ts";
import { RiftAttackCard, RiftHealingCard } from "../../data/message/rift-attack.ts";
import { scoreOf } from "../../data/message/rift-roll.ts";
import { AttackPrompt, HealingPrompt } from "../../dialogs/rift-attack.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { rollAmount } from "../../rolls/amounts.ts";
import { defaultChoice, prepareRoll, type RollChoice, rollPrepared } from "../../rolls/rift-roll.ts";
import { weaponById, weaponStats, type WeaponStats } from "../../rolls/rift-weapons.ts";
import type { Aim } from "../../rolls/targets.ts";
import { durations, rift } from "../../rules/index.ts";
import { aim } from "./aim.ts";

export interface UseOptions {
  skipDialog?: boolean;
}

const IMPROVISED_HEALING: WeaponStats = { pair: [rift.FREE, rift.FREE], formula: "1d6", range: "", area: "" };

function aimWeapon(fighter: RiftFighterData, { range, area }: WeaponStats, hostile: boolean): Promise<Aim | null> {
  const [reach, radius] = [range, area].map((id) => rift.findRange(id, houseRules())?.squares);
  return aim(fighter, { reach, radius, hostile });
}

async function rollTestAndAmount(
  fighter: RiftFighterData,
  choice: RollChoice,
  formula: string,
): Promise<{ facts: Facts<RiftAttackCard> & Facts<RiftHealingCard> & Pick<RiftAttackCard, "actor">; rolls: Roll[] }> {
  const { facts: roll, roll: test } = await rollPrepared(prepareRoll(fighter, choice));
  const { amount, rolls } = await rollAmount(formula);
  const multiplier = rift.multiplierOf(scoreOf(roll), houseRules());
  return { facts: { actor: refTo(fighter.parent), roll, amount, multiplier }, rolls: [test, ...rolls] };
}

async function attack(
  fighter: RiftFighterData,
  weapon: RiftWeaponData | undefined,
  skip?: boolean,
): Promise<RiftAttackCard | null> {
  const stats = weaponStats(fighter, weapon);
  const aimed = await aimWeapon(fighter, stats, true);
  if (!aimed) return null;
  const start = defaultChoice(fighter, stats.pair);
  const setup = { roller: fighter, formula: stats.pair, purpose: weapon?.parent.name ?? t("FL.Combat.attack") };
  const choice = skip ? start : await new AttackPrompt(start, setup, aimed).ask();
  if (!choice) return null;
  const { facts, rolls } = await rollTestAndAmount(fighter, choice, stats.formula);
  const particulars = {
    damageDealt: durations.modifierTotal(fighter.modifiers, "damageDealt"),
    loneTripleWins: houseRules().rift.loneTripleWins,
    rank: fighter.playedRank,
    isCreature: fighter instanceof RiftCreatureData,
  };
  return post(RiftAttackCard, { ...facts, ...itemFacts(weapon?.parent), ...aimed, ...particulars }, { rolls });
}

/** R6: a healing test, with an item or improvised. */
export async function heal(
  fighter: RiftFighterData,
  weapon?: RiftWeaponData,
  { skipDialog }: UseOptions = {},
): Promise<RiftHealingCard | null> {
  requireOwner(fighter.parent);
  const stats = weapon ? weaponStats(fighter, weapon) : IMPROVISED_HEALING;
  const aimed = await aimWeapon(fighter, stats, false);
  if (!aimed) return null;
  const rank = rift.challengeRank({ scene: sceneSetup().rank, roller: fighter.playedRank }, houseRules());
  const difficulty = rift.difficulty(rank, fighter.playedRank, houseRules());
  const start = { ...defaultChoice(fighter, stats.pair), formula: stats.formula, difficulty };
  const setup = { roller: fighter, formula: stats.pair, purpose: weapon?.parent.name ?? t("FL.Combat.healing") };
  const draft = skipDialog ? start : await new HealingPrompt(start, setup, aimed).ask();
  if (!draft) return null;
  const { facts, rolls } = await rollTestAndAmount(fighter, draft, draft.formula);
  const all = { ...facts, ...itemFacts(weapon?.parent), ...aimed, difficulty: draft.difficulty };
  return post(RiftHealingCard, all, { rolls });
}

/** R20: uses a weapon or a healing item or, with none, a creature's own attack or bare hands. */
export async function attackWith(
  fighter: RiftFighterData,
  item: Item.Implementation | null,
  options: UseOptions = {},
): Promise<RiftAttackCard | RiftHealingCard | null> {
  requireOwner(fighter.parent);
  const weapon = weaponById(fighter, item?.id ?? "");
  if (weapon?.kind === "shield") throw new Refusal("FL.Combat.Refusal.shield", { name: weapon.parent.name });
  return weapon?.kind === "healing" ? heal(fighter, weapon, options) : attack(fighter, weapon, options.skipDialog);
}

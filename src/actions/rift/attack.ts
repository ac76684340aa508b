import { AttackPrompt, HealingPrompt } from "../../apps/combat/rift-prompts.ts";
import { placeArea } from "../../canvas/area.ts";
import { footprintOf } from "../../canvas/footprint.ts";
import { post } from "../../chat/post.ts";
import type { RiftBeing } from "../../data/actor/being.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import type { RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { refTo, type Facts } from "../../data/message/card.ts";
import { itemFacts, type Target } from "../../data/message/exchange.ts";
import { RiftAttackCard, RiftHealingCard } from "../../data/message/rift-attack.ts";
import { scoreOf } from "../../data/message/rift-roll.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { durations, rift } from "../../rules/index.ts";
import { rollAmount } from "../exchange/amounts.ts";
import { currentTargets, tokenOf } from "../exchange/targets.ts";
import { armOf, weaponById, type Arm } from "./arms.ts";
import { defaultChoice, prepareRoll, rollPrepared, type RollChoice } from "./roll.ts";

export interface UseOptions {
  skipDialog?: boolean;
}

export interface Aim {
  targets: Target[];
  reach: number | null;
}

const IMPROVISED_HEALING: Arm = { pair: [rift.FREE, rift.FREE], formula: "1d6", range: "", area: "" };

/** R26: an area is placed first, and its range counts to its centre. Null if the user backs out. */
async function aim(being: RiftBeing, { range, area }: Arm, hostile: boolean): Promise<Aim | null> {
  const reach = rift.findRange(range, houseRules())?.squares ?? null;
  const radius = rift.findRange(area, houseRules())?.squares;
  if (radius === undefined || !canvas.ready) return { reach, targets: currentTargets(being, { hostile }) };
  const token = tokenOf(being);
  const placed = await placeArea({ radius, reach, from: token?.object ? footprintOf(token) : undefined });
  if (!placed) return null;
  const caught = game.user.targets.size ? currentTargets(being, { hostile }) : [];
  return { reach, targets: caught.map((target) => ({ ...target, distance: placed.distance })) };
}

async function rollYield(
  being: RiftBeing,
  choice: RollChoice,
  formula: string,
): Promise<{ facts: Facts<RiftAttackCard> & Facts<RiftHealingCard> & Pick<RiftAttackCard, "actor">; rolls: Roll[] }> {
  const { facts: roll, roll: test } = await rollPrepared(prepareRoll(being, choice));
  const { amount, rolls } = await rollAmount(formula);
  const multiplier = rift.multiplierOf(scoreOf(roll), houseRules());
  return { facts: { actor: refTo(being.parent), roll, amount, multiplier }, rolls: [test, ...rolls] };
}

async function attack(
  being: RiftBeing,
  weapon: RiftWeaponData | undefined,
  skip?: boolean,
): Promise<RiftAttackCard | null> {
  const arm = armOf(being, weapon);
  const aimed = await aim(being, arm, true);
  if (!aimed) return null;
  const start = defaultChoice(being, arm.pair);
  const setup = { roller: being, formula: arm.pair, purpose: weapon?.parent.name ?? t("FL.Combat.attack") };
  const choice = skip ? start : await new AttackPrompt(start, setup, aimed).ask();
  if (!choice) return null;
  const { facts, rolls } = await rollYield(being, choice, arm.formula);
  const particulars = {
    damageDealt: durations.modifierTotal(being.modifiers, "damageDealt"),
    loneTripleWins: houseRules().rift.loneTripleWins,
    rank: being.playedRank,
    isCreature: being instanceof RiftCreatureData,
  };
  return post(RiftAttackCard, { ...facts, ...itemFacts(weapon?.parent), ...aimed, ...particulars }, { rolls });
}

/** R6: a healing test, with an item or improvised. */
export async function heal(
  being: RiftBeing,
  weapon?: RiftWeaponData,
  { skipDialog }: UseOptions = {},
): Promise<RiftHealingCard | null> {
  requireOwner(being.parent);
  const arm = weapon ? armOf(being, weapon) : IMPROVISED_HEALING;
  const aimed = await aim(being, arm, false);
  if (!aimed) return null;
  const rank = rift.challengeRank({ scene: sceneSetup().rank, roller: being.playedRank }, houseRules());
  const difficulty = rift.difficulty(rank, being.playedRank, houseRules());
  const start = { ...defaultChoice(being, arm.pair), formula: arm.formula, difficulty };
  const setup = { roller: being, formula: arm.pair, purpose: weapon?.parent.name ?? t("FL.Combat.healing") };
  const draft = skipDialog ? start : await new HealingPrompt(start, setup, aimed).ask();
  if (!draft) return null;
  const { facts, rolls } = await rollYield(being, draft, draft.formula);
  const all = { ...facts, ...itemFacts(weapon?.parent), ...aimed, difficulty: draft.difficulty };
  return post(RiftHealingCard, all, { rolls });
}

/** R20: uses a weapon or a healing item or, with none, a creature's own attack or bare hands. */
export async function attackWith(
  being: RiftBeing,
  item: Item.Implementation | null,
  options: UseOptions = {},
): Promise<RiftAttackCard | RiftHealingCard | null> {
  requireOwner(being.parent);
  const weapon = weaponById(being, item?.id ?? "");
  if (weapon?.kind === "shield") throw new Refusal("FL.Combat.Refusal.shield", { name: weapon.parent.name });
  return weapon?.kind === "healing" ? heal(being, weapon, options) : attack(being, weapon, options.skipDialog);
}

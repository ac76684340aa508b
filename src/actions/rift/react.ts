import { RiftRollPrompt } from "../../apps/rift/roll-prompt.ts";
import { riftBeingOf, type RiftBeing } from "../../data/actor/being.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import type { RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { itemFacts, type Target } from "../../data/message/exchange.ts";
import { RiftReactionCard, type RiftAttackCard } from "../../data/message/rift-attack.ts";
import { flatRollOf } from "../../data/message/rift-roll.ts";
import { t } from "../../platform/i18n.ts";
import { durations, rift } from "../../rules/index.ts";
import { answerer, sendAnswer, waitingOpponents } from "../exchange/answers.ts";
import { reactingRank, reactionPair, weaponById, weaponsOf } from "./arms.ts";
import { defaultChoice, prepareRoll, rollPrepared } from "./roll.ts";

export interface ReactionOption {
  weapon?: RiftWeaponData;
  pair: string[];
  /** The exact chance that the attack does not land. */
  chance: number;
}

function chanceToAvoid(attack: RiftAttackCard, target: Target, roll: rift.FlatRoll): number {
  return 1 - rift.opposedChances(attack.scoreAgainst(target), roll, attack.rules).active;
}

/** R20: Esquivar, then each weapon and shield. */
export function reactionOptions(attack: RiftAttackCard, target: Target, being: RiftBeing): ReactionOption[] {
  return [undefined, ...weaponsOf(being).filter(({ kind }) => kind !== "healing")].map((weapon) => {
    const choice = defaultChoice(being, reactionPair(being, weapon));
    const roll = prepareRoll(being, choice, { opponentRank: reactingRank(being, attack) });
    const chance = chanceToAvoid(attack, target, flatRollOf(roll));
    return { weapon, pair: roll.pair, chance };
  });
}

function send(attack: RiftAttackCard, being: RiftBeing, facts: object, rolls: Roll[]): Promise<void> {
  const damageTaken = durations.modifierTotal(being.modifiers, "damageTaken");
  return sendAnswer(attack, being, RiftReactionCard, { ...facts, damageTaken }, rolls);
}

/** A character is asked first and a creature rolls at once. Shift turns that round, as on their sheets. */
export async function react(attack: RiftAttackCard, uuid?: string, itemId = "", shift = false): Promise<void> {
  const { target, being: roller } = answerer(attack, uuid, riftBeingOf);
  const weapon = weaponById(roller, itemId);
  const formula = reactionPair(roller, weapon);
  const circumstances = { opponentRank: reactingRank(roller, attack) };
  const odds = (roll: rift.FlatRoll): { chance: number; caption: string } => ({
    chance: chanceToAvoid(attack, target, roll),
    caption: "FL.Combat.toAvoid",
  });
  const start = defaultChoice(roller, formula);
  const setup = { roller, formula, circumstances, odds, purpose: weapon?.parent.name ?? t("FL.Combat.dodge") };
  const choice = shift === roller instanceof RiftCreatureData ? await new RiftRollPrompt(start, setup).ask() : start;
  if (!choice) return;
  const { facts, roll } = await rollPrepared(prepareRoll(roller, choice, circumstances));
  await send(attack, roller, { roll: facts, ...itemFacts(weapon?.parent) }, [roll]);
}

export function takeTheBlow(attack: RiftAttackCard, uuid?: string): Promise<void> {
  return send(attack, answerer(attack, uuid, riftBeingOf).being, { passive: true }, []);
}

/** Each opponent takes its best Reação. A defeated one has none. */
export async function reactForOpponents(attack: RiftAttackCard): Promise<void> {
  for (const { target } of waitingOpponents(attack)) {
    const { being } = answerer(attack, target.uuid, riftBeingOf);
    const [best] = reactionOptions(attack, target, being).sort((a, b) => b.chance - a.chance);
    if (rift.isDefeated(being.vidaPool.value)) await takeTheBlow(attack, target.uuid);
    else await react(attack, target.uuid, best?.weapon?.parent.id ?? "", !(being instanceof RiftCreatureData));
  }
}

import { waitingOpponents } from "../../cards/target-results.ts";
import { type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { itemFacts } from "../../data/message/action.ts";
import { type RiftAttackCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { RiftRollPrompt } from "../../dialogs/rift-roll.ts";
import { t } from "../../platform/i18n.ts";
import { chanceToAvoid, reactingTo, reactionOptions } from "../../rolls/rift-reactions.ts";
import { defaultChoice, prepareRoll, rollPrepared } from "../../rolls/rift-roll.ts";
import { reactionPair, weaponById } from "../../rolls/rift-weapons.ts";
import { durations, rift } from "../../rules/index.ts";
import { postReaction, requireWaiting } from "./reactions.ts";

function send(attack: RiftAttackCard, fighter: RiftFighterData, facts: object, rolls: Roll[]): Promise<void> {
  const damageTaken = durations.modifierTotal(fighter.modifiers, "damageTaken");
  return postReaction(attack, fighter, RiftReactionCard, { ...facts, damageTaken }, rolls);
}

/** A character's dialog opens first, and a creature rolls at once. Shift does the opposite, as on their sheets. */
export async function react(attack: RiftAttackCard, uuid?: string, itemId = "", shift = false): Promise<void> {
  const { target, fighter: roller } = requireWaiting(attack, uuid, riftFighterOf);
  const weapon = weaponById(roller, itemId);
  const formula = reactionPair(roller, weapon);
  const circumstances = reactingTo(attack);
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

export function skipReaction(attack: RiftAttackCard, uuid?: string): Promise<void> {
  return send(attack, requireWaiting(attack, uuid, riftFighterOf).fighter, { passive: true }, []);
}

/** Each opponent takes its best Reação. A defeated one has none. */
export async function reactForOpponents(attack: RiftAttackCard): Promise<void> {
  for (const { target } of waitingOpponents(attack)) {
    const { fighter } = requireWaiting(attack, target.uuid, riftFighterOf);
    const best = rift.bestReaction(reactionOptions(attack, target, fighter));
    if (rift.isDefeated(fighter.vidaPool.value)) await skipReaction(attack, target.uuid);
    else await react(attack, target.uuid, best.weapon?.parent.id ?? "", !(fighter instanceof RiftCreatureData));
  }
}

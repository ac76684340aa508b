/** Applies what a move does to one recipient. */
import { amountsOf, drained, type Outcome, outcomeOf } from "../abilities/index.ts";
import { addEnergia, addVida } from "../lua/vitals-in-place.ts";
import type { Combatant } from "./combatant.ts";
import type { GameRules } from "./game.ts";
import type { Part } from "./moves.ts";
import type { Use } from "./use.ts";

/** Damage that is not just the attack's own is rare enough to be added up as a card does it. */
function mixedDamage(part: Part, use: Use, guard: Combatant | undefined, reduction: number, game: GameRules): Outcome {
  const effects = part.damages.map(({ effect, place, strikes }) => ({
    ...effect,
    amount: use.amounts[place] ?? 0,
    sum: strikes ? { total: use.damage, addends: [] } : undefined,
  }));
  return outcomeOf(effects, { guard, reduction }, game.house);
}

/** The new conditions go on before the old ones come off, so that a maximum which both raise never dips. */
function changeConditions(part: Part, { user, ownRoll }: Use, recipient: Combatant): void {
  const { conditions } = recipient;
  let place = conditions.length;
  for (const condition of part.conditions) recipient.gain(condition, ownRoll, user);
  while (place-- > 0) {
    const held = conditions[place];
    if (held && part.ends(held.condition)) recipient.lose(held);
  }
}

function applyWhole(part: Part, use: Use, recipient: Combatant | null, reduction: number, game: GameRules): void {
  const { user } = use;
  const who = recipient ?? user;
  const { vitals } = who;
  let damage = part.strikes ? Math.max(0, use.damage - reduction) : 0;
  let { drain } = part;
  if (part.damages.length > Number(part.strikes)) {
    const outcome = mixedDamage(part, use, recipient ?? undefined, reduction, game);
    damage = amountsOf(outcome).damage;
    drain = outcome.drain;
  }
  const before = vitals.vida;
  addVida(vitals, use.totalOf(part.healing) - damage);
  const lost = Math.max(0, before - vitals.vida);
  if (part.energia.length > 0) addEnergia(vitals, use.totalOf(part.energia));
  if (part.changesConditions) changeConditions(part, use, who);
  who.settle();
  if (drain === 0 || !recipient || user.vida === 0) return;
  addVida(user.vitals, drained(drain, { dealt: damage, lost }, game.abilityRules));
  user.settle();
}

/** With no recipient, it is what users do to themselves, which nothing reduces. `reduction` is from a reaction. */
export function apply(part: Part | null, use: Use, recipient: Combatant | null, game: GameRules, reduction = 0): void {
  if (!part) return;
  if (!part.onlyStrikes || !recipient) return applyWhole(part, use, recipient, reduction, game);
  if (use.damage > reduction) addVida(recipient.vitals, reduction - use.damage);
  recipient.settle();
}

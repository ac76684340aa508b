/** The start of a simulated turn, in the order of the table: regeneration, durations, changes, costs and waits. */
import { changeEachTurn, payUpkeep } from "../abilities/turn-start.ts";
import type { Combatant } from "./combatant.ts";
import { type Held, rollAmount } from "./conditions.ts";
import type { Dice } from "./dice.ts";
import type { GameRules } from "./game.ts";

function change({ bearer, condition, ownRoll, duration }: Held, dice: Dice): void {
  for (const { resource, amount, evenAsItEnds } of condition.perTurn) {
    if (evenAsItEnds || !duration.state.ended)
      changeEachTurn(bearer.vitals, resource, rollAmount(amount, ownRoll, dice));
  }
}

/** The order of a sheet. It matters, because each change stops at 0 and at the maximum. */
function byName(a: Held, b: Held): number {
  return a.condition.spec.name.localeCompare(b.condition.spec.name, "pt");
}

function byBearer(a: Held, b: Held): number {
  const placeOf = ({ bearer }: Held): number => bearer.side.members.indexOf(bearer);
  return placeOf(a) - placeOf(b) || byName(a, b);
}

/** R24: a payer keeps paying for as long as they can, bearer by bearer as at the table. */
function payUpkeeps({ vitals, paying }: Combatant): void {
  paying.sort(byBearer);
  for (const held of paying.filter(({ condition: { upkeep } }) => upkeep && !payUpkeep(vitals, upkeep))) {
    held.bearer.lose(held);
    held.bearer.settle();
  }
}

function passConditions(combatant: Combatant, dice: Dice): void {
  const { conditions, passives, paying } = combatant;
  let anyEnded = false;
  let changing = 0;
  for (const held of conditions) {
    const { die } = held.duration.state;
    held.duration = held.duration.after(held.condition.isCounted ? dice.die(die) : 0);
    anyEnded ||= held.duration.state.ended;
    if (held.condition.perTurn.length > 0) changing++;
  }
  if (changing > 0) for (const held of changing > 1 ? conditions.toSorted(byName) : conditions) change(held, dice);
  if (passives.length > 0) for (const held of passives) change(held, dice);
  if (paying.length > 0) payUpkeeps(combatant);
  for (let place = conditions.length - 1; anyEnded && place >= 0; place--) {
    const held = conditions[place];
    if (held?.duration.state.ended) combatant.lose(held);
  }
}

function passWaits({ limits, kit }: Combatant, dice: Dice): void {
  for (const slot of kit.waiting) {
    const limit = limits[slot];
    if (limit) limits[slot] = limit.after(limit.state.recharge && dice.die(limit.state.recharge));
  }
}

export function startTurn(combatant: Combatant, game: GameRules, dice: Dice): void {
  const { conditions, passives, paying, kit } = combatant;
  game.regenerate?.(combatant, dice);
  if (conditions.length + passives.length + paying.length > 0) passConditions(combatant, dice);
  if (kit.waiting.length > 0) passWaits(combatant, dice);
  combatant.settle();
}

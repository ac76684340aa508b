/** The start of a simulated turn, in the order of the table: regeneration, durations, changes, waits and costs. */
import { afterTurnStart } from "../abilities/availability.ts";
import { type ResourceChange, settleTurn } from "../abilities/turn-start.ts";
import { tickDuration } from "../durations/conditions.ts";
import { addEnergia, addVida } from "../lua/vitals-in-place.ts";
import { type Combatant, setSpent } from "./combatant.ts";
import { type Held, rollAmount } from "./conditions.ts";
import type { GameRules } from "./game.ts";
import type { Die } from "./random.ts";

function tick(held: Held, die: Die): void {
  const { type } = held.duration;
  if (type !== "counter" && type !== "clock") return;
  const next = tickDuration(held.duration, type === "counter" ? die(held.duration.die) : 0);
  held.duration = next;
  held.hasRunOut = next.ended;
}

function rollChanges(holding: readonly Held[], changes: ResourceChange[], die: Die): void {
  for (const { condition, ownRoll, hasRunOut } of holding) {
    for (const { resource, amount, evenAsItEnds } of condition.perTurn) {
      if (evenAsItEnds || !hasRunOut) changes.push({ resource, amount: rollAmount(amount, ownRoll, die) });
    }
  }
}

/** R24: a payer keeps paying for as long as they can. */
function changeAndPay({ vitals, paying }: Combatant, changes: ResourceChange[]): void {
  const vida = { value: vitals.vida, max: vitals.maxVida };
  const energia = { value: vitals.energia, max: vitals.maxEnergia };
  const costs = paying.flatMap(({ condition }) => condition.upkeep ?? []);
  const { paid, total } = settleTurn({ vida, energia }, changes, costs);
  addVida(vitals, total.vida);
  addEnergia(vitals, total.energia);
  if (!paid.includes(false)) return;
  for (const held of paying.filter((_, place) => !paid[place])) {
    held.bearer.lose(held);
    held.bearer.settle();
  }
}

function passConditions(combatant: Combatant, die: Die): void {
  const { conditions, passives, paying } = combatant;
  for (const held of conditions) tick(held, die);
  const changes: ResourceChange[] = [];
  rollChanges(conditions, changes, die);
  rollChanges(passives, changes, die);
  if (changes.length + paying.length > 0) changeAndPay(combatant, changes);
  for (let place = conditions.length - 1; place >= 0; place--) {
    const held = conditions[place];
    if (held?.hasRunOut) combatant.lose(held);
  }
}

export function startTurn(combatant: Combatant, game: GameRules, die: Die): void {
  const { conditions, passives, paying, waits } = combatant;
  game.regenerate?.(combatant, die);
  if (conditions.length + passives.length + paying.length > 0) passConditions(combatant, die);
  for (const limit of waits) {
    const { cooldown, recharge } = limit.spent;
    if (cooldown + recharge > 0) setSpent(limit, afterTurnStart(limit.spent, recharge && die(recharge)));
  }
  combatant.settle();
}

import type { Combatant } from "./combatant.ts";
import type { Move } from "./moves.ts";
import type { Dice } from "./dice.ts";

/** What a card would record of someone's action or answer. Each combatant has one, which is written over each time. */
export class Use {
  /** The test's result. */
  total = 0;
  triple = false;
  multiplier = 1;
  /** What each effect came to. */
  readonly amounts: number[] = [];
  /** The leading effect's dice as they fell, the ability's own roll, and the weapon's dice. */
  dice = 0;
  ownRoll = 0;
  weapon = 0;
  /** The user's modifiers as they stood, since the move's own effects may change them before it lands. */
  damageDealt = 0;
  damageTaken = 0;
  defesaTotal = 0;
  /** What the game's rule gives the attack, once it has landed. */
  damage = 0;

  constructor(readonly user: Combatant) {}

  begin(): void {
    const { user } = this;
    this.multiplier = 1;
    this.damageDealt = user.damageDealt;
    this.damageTaken = user.damageTaken;
    this.defesaTotal = user.defesaTotal;
  }

  /** Rolls each effect once, for all of its recipients. */
  rollEffects(move: Move, dice: Dice): void {
    let place = 0;
    this.dice = this.ownRoll = 0;
    for (const { roll, canBeNegative, grows } of move.rolls) {
      const rolled = roll ? dice.roll(roll) : 0;
      const amount = rolled < 0 && !canBeNegative ? 0 : rolled;
      if (place === move.leading) this.dice = rolled;
      if (place === move.ownRoll) this.ownRoll = amount;
      this.amounts[place++] = grows ? amount * this.multiplier : amount;
    }
    this.weapon = move.weapon ? dice.roll(move.weapon) : 0;
  }

  totalOf(places: readonly number[]): number {
    let total = 0;
    for (const place of places) total += this.amounts[place] ?? 0;
    return total;
  }
}

import { rollInitiative } from "../actions/combat/initiative.ts";
import { byKind, groupOf } from "../data/actor/groups.ts";

type Combatant = Combatant.Implementation;

/** A group of copies takes one turn, and initiative is one card. */
export class SystemCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Foundry passes this to `sort` unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || byKind(a, b);
  }

  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    await rollInitiative(this, [ids].flat(), options);
    return this;
  }

  override nextTurn(): Promise<this> {
    const places = this.#currentPlaces();
    if (places.length < 2) return super.nextTurn();
    const last = Math.max(...places);
    const turn = this.turns.findIndex((one, place) => place > last && !(this.settings.skipDefeated && one.isDefeated));
    return turn < 0 ? this.nextRound() : this.#moveTo(turn, 1);
  }

  override previousTurn(): Promise<this> {
    const places = this.#currentPlaces();
    if (places.length < 2) return super.previousTurn();
    const turn = Math.min(...places) - 1;
    return turn < 0 ? this.previousRound() : this.#moveTo(turn, -1);
  }

  #currentPlaces(): number[] {
    return this.started && this.combatant ? groupOf(this.combatant).map((one) => this.turns.indexOf(one)) : [];
  }

  async #moveTo(turn: number, direction: 1 | -1): Promise<this> {
    // The v13 definitions name the time that passes `advanceTime`, and the v14 ones `worldTime`.
    const [changes, options] = [
      { round: this.round ?? 0, turn },
      { direction, advanceTime: 0, worldTime: { delta: 0 } },
    ];
    Hooks.callAll("combatTurn", this, changes, options);
    await this.update(changes, options);
    return this;
  }
}

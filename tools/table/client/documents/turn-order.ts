import { equals, type Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { EmbeddedCollection } from "./collection.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { DescendantEvent } from "./live-document.ts";
import { turnEvents, type Position, type TurnEvent } from "./turn-events.ts";

export interface TurnState extends Position {
  combatantId: string | null;
  tokenId: string | null;
}

/** The part of a Combat that keeps its order and tells the system when the turn passes. */
export class TurnOrder extends Document {
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns(): Combatant[] {
    // Foundry passes the comparator unbound, too.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const state = this._getCurrentState();
    if (equals(state, this.current)) return;
    [this.previous, this.current] = [this.current, state];
    if (options.turnEvents === false) return;
    this._manageTurnEvents(turnEvents(this.previous, state, this.turns.length)).catch(console.error);
  }

  /**
   * When the order changes, the turn stays with its combatant, or at the place given as `combatTurn`. When that
   * combatant leaves, the next one starts.
   */
  protected override _onDescendantChange(action: string, event: DescendantEvent): void {
    super._onDescendantChange(action, event);
    game.combats.render();
    const [, , , , { combatTurn }] = event;
    const kept =
      typeof combatTurn === "number" ? combatTurn : this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (!this.started || this.turn === null || !this.turns.length) this.current = this._getCurrentState();
    else if (kept >= 0) this.#moveQuietly(kept);
    else {
      const turn = this.turn < this.turns.length ? this.turn : 0;
      this.previous = this.current;
      this.#moveQuietly(turn);
      const context = { round: this.round, turn, skipped: false };
      this._manageTurnEvents([{ name: "_onStartTurn", context }]).catch(console.error);
    }
  }

  #moveQuietly(turn: number): void {
    if (turn !== this.turn && game.user.isActiveGM) void this.update({ turn }, { turnEvents: false, diff: false });
    this.turn = turn;
    this.current = this._getCurrentState();
  }

  /** The events run in every tab of the designated GM, and nowhere when no GM is online. */
  async _manageTurnEvents(events: TurnEvent[]): Promise<void> {
    const { turns, previous, current } = this;
    for (const { name, context } of game.user.isActiveGM ? events : []) {
      if (name === "_onStartRound" || name === "_onEndRound") await this[name](context);
      else {
        const combatant = "turn" in context ? turns[context.turn] : undefined;
        if (combatant) await this[name](combatant, context);
      }
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

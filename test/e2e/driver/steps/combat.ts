import { expect } from "@playwright/test";
import { Steps } from "./steps.ts";

/** The combat tracker's buttons. Each step waits for the turn to change, then goes back to the chat. */
export class CombatSteps extends Steps {
  state(): Promise<{ round: number; turn: number | null; name: string | null } | null> {
    return this.page.evaluate(() => {
      const { combat } = game;
      return combat ? { round: combat.round, turn: combat.turn, name: combat.combatant?.name ?? null } : null;
    });
  }

  begin() {
    return this.#press("startCombat");
  }

  nextTurn() {
    return this.#press("nextTurn");
  }

  previousTurn() {
    return this.#press("previousTurn");
  }

  nextRound() {
    return this.#press("nextRound");
  }

  previousRound() {
    return this.#press("previousRound");
  }

  /** Deletes the encounter, as confirming End Combat does. */
  async end() {
    await this.page.evaluate(async () => void (await game.combat.delete()));
  }

  async #press(action: string) {
    const before = await this.state();
    await this.seat.sidebar.open("combat");
    await this.page.locator(`#combat [data-action="${action}"]`).click();
    await expect.poll(() => this.state(), `${action} to move the combat`).not.toEqual(before);
    await this.seat.chat.open();
  }
}

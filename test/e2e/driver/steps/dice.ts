import { Steps } from "./steps.ts";

export class DiceSteps extends Steps {
  /**
   * Sets the next faces rolled in this tab, in order: `load([8, 5], [20, 20])` is a 5 on a d8 and then a 20 on a d20.
   * Once they are used up, the dice are random again.
   */
  async load(...dice: [sides: number, face: number][]) {
    const wrong = dice.find(([sides, face]) => !Number.isInteger(face) || face < 1 || face > sides);
    if (wrong) throw new Error(`A d${wrong[0]} has no face ${wrong[1]}.`);
    // Foundry turns a uniform u into the face ceil((1 - u) * sides).
    const uniforms = dice.map(([sides, face]) => 1 - (face - 0.5) / sides);
    await this.page.evaluate((uniforms) => {
      if (!globalThis.loadedDice) {
        const random = CONFIG.Dice.randomUniform;
        globalThis.loadedDice = [];
        CONFIG.Dice.randomUniform = () => globalThis.loadedDice.shift() ?? random();
      }
      globalThis.loadedDice.push(...uniforms);
    }, uniforms);
  }

  /** How many loaded faces have not been rolled yet. */
  unused(): Promise<number> {
    return this.page.evaluate(() => globalThis.loadedDice?.length ?? 0);
  }

  /** Installs a stand-in for Dice So Nice in this tab. Its dice stay in the air until `land`. */
  async use3d() {
    await this.page.evaluate(() => {
      const flights = new Map();
      const landings = (globalThis.diceInTheAir = []);
      const fly = () => new Promise((resolve) => landings.push(() => resolve(true)));
      Hooks.on("createChatMessage", (message) => {
        if (!message.isRoll || !message.isContentVisible) return;
        flights.set(message.id, fly());
        flights.get(message.id).then(() => Hooks.callAll("diceSoNiceRollComplete", message.id));
      });
      game.modules.set("dice-so-nice", { id: "dice-so-nice", active: true });
      game.dice3d = {
        isEnabled: () => true,
        showForRoll: fly,
        async waitFor3DAnimationByMessageID(id) {
          // A caller's own hook may have run before the one above.
          await Promise.resolve();
          return flights.get(id) ?? true;
        },
      };
    });
  }

  /** Lands all the 3D dice in the air, and returns how many throws there were. */
  land(): Promise<number> {
    return this.page.evaluate(() => globalThis.diceInTheAir.splice(0).map((land) => land()).length);
  }
}

/** What the world benchmark does inside the GM's tab. Each function is sent to the page whole, so it stands alone. */

interface Stored {
  id: string;
  uuid: string;
  system: { status?: string; filled?: number };
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: object[]): Promise<unknown>;
}

interface Collection {
  getName(name: string): Stored;
  contents: Stored[];
}

declare const Actor: { create(data: object): Promise<Stored> };
declare const Combat: { create(data: object): Promise<Stored & { startCombat(): Promise<unknown> }> };
declare const Hooks: {
  on(hook: string, listener: (document: Stored) => void): number;
  off(hook: string, id: number): void;
};
declare const game: {
  actors: Collection;
  combat: { nextTurn(): Promise<unknown> };
  system: {
    api: {
      tests: { roll(actor: Stored, pair: string[], options: object): Promise<unknown> };
      clocks: { fill(clock: Stored, segments: number): Promise<unknown> };
      combat: { rest(actor: Stored): Promise<unknown> };
    };
  };
};

export const ACTIONS = { test: "Rolling a test", clock: "Moving a clock", rest: "Hurting and resting", turn: "A turn" };

/** One of each thing that the world is then filled with copies of, and a combat to take turns in. */
export async function setStage(): Promise<void> {
  const nara = game.actors.getName("Nara");
  const counter = { name: "Veneno", type: "condition", system: { duration: { type: "counter", die: 12 } } };
  await nara.createEmbeddedDocuments("Item", [counter]);
  await Actor.create({ name: "Extra", type: "riftCharacter", items: [{ name: "Traço", type: "trait" }] });
  await game.system.api.tests.roll(nara, ["impeto", "graca"], { skipDialog: true });
  const combat = await Combat.create({ active: true });
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: nara.id, initiative: 10 }]);
  await combat.startCombat();
}

/** Repeats an action, each time until the executor has finished what follows from it. */
export async function play({ action, times }: { action: string; times: number }): Promise<void> {
  const { tests, clocks, combat } = game.system.api;
  const nara = game.actors.getName("Nara");
  for (let time = 0; time < times; time++) {
    if (action === "test") await tests.roll(nara, ["impeto", "graca"], { skipDialog: true });
    else if (action === "clock") await clocks.fill(game.actors.getName("Alarme"), time % 2 ? -1 : 1);
    else {
      let hook = 0;
      const done = new Promise<void>((resolve) => {
        hook = Hooks.on("updateChatMessage", ({ system }) => void (system.status === "done" && resolve()));
      });
      if (action === "turn") await game.combat.nextTurn();
      else await nara.update({ "system.vida.value": 5 }).then(() => combat.rest(nara));
      await done;
      Hooks.off("updateChatMessage", hook);
    }
  }
}

/** What the tests of forecasts share. */
import { answerBatch } from "../../src/rules/lab/batches.ts";

/** jsdom has no workers. This one does the lab worker's job on the test's own thread. */
export function withWorkers(tab) {
  tab.window.Worker = class extends tab.window.EventTarget {
    postMessage(request) {
      // The first message holds the translated names.
      if (Array.isArray(request)) return;
      const answer = () => this.dispatchEvent(new tab.window.MessageEvent("message", { data: answerBatch(request) }));
      setImmediate(answer);
    }
    terminate() {}
  };
  return tab;
}

export async function entryOf({ game }, pack, name) {
  const entries = await game.packs.get(`${game.system.id}.${pack}-en`).getDocuments();
  return name ? entries.find((entry) => entry.name === name) : entries;
}

/** Imports the four ready characters, for the first player. */
export async function readyParty(gm, game) {
  const entries = await entryOf(gm, `${game}-characters`);
  const sources = entries.map((entry) => ({ ...gm.game.actors.fromCompendium(entry), ownership: { default: 3 } }));
  return gm.window.CONFIG.Actor.documentClass.createDocuments(sources);
}

/** Steps that the tests of clocks and of concurrent changes share. */
export const HERO = { name: "Nara", type: "riftCharacter", system: { baseVida: 100 } };

export async function makeClock(table, gm, name, system = {}) {
  const data = { name, type: "clock", ownership: { default: 3 }, system: { size: 4, ...system } };
  const clock = await gm.window.CONFIG.Actor.documentClass.create(data);
  await table.settle();
  return clock;
}

/** Makes one clock's gatilho move another. */
export async function chain(gm, clock, next, segments) {
  const { setEffects } = await gm.import("data/actor/trigger-effects.ts");
  await setEffects(clock.system, { next: next.id, segments });
}

export async function undoMove(table, tab, clock, entry) {
  const { undoEntry } = await tab.import("play/clocks/move-clock.ts");
  await undoEntry(tab.find(clock).system, entry.id);
  await table.settle();
}

export const triggerCards = (tab) => tab.game.messages.filter(({ type }) => type === "trigger");

/** A stream of numbers below a bound that is the same for the same seed. */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

import { expect, test } from "vitest";
import { abilities, DEFAULT_HOUSE_RULES, durations } from "../../src/rules/index.ts";
import { answerBatch } from "../../src/rules/lab/batches.ts";
import * as lab from "../../src/rules/lab/index.ts";
import { WorkerPool } from "../../src/windows/lab/pool.ts";

const SETUP = { ...lab.sampleRiftEncounter(), fights: 1500 };

/** Each worker is slower than the one before, so batches come back out of order. */
async function inWorkers(count, setup, options) {
  let started = 0;
  const pool = new WorkerPool((onReply) => {
    const delay = 4 * started++;
    return { postMessage: (request) => setTimeout(() => onReply(answerBatch(request)), delay), terminate() {} };
  }, count);
  return pool.simulate(setup, DEFAULT_HOUSE_RULES, options).finally(() => pool.close());
}

test.each([1, 3])("%i workers give what one thread gives, and stop at the same margin", async (count) => {
  const [setup, estimates] = [{ ...SETUP, fights: 100_000, margin: 0.03 }, []];
  expect(await inWorkers(count, SETUP)).toEqual(lab.simulate(SETUP));
  const report = await inWorkers(count, setup, { onProgress: ({ fights }) => estimates.push(fights) });
  expect(report).toEqual(lab.simulate(setup));
  expect(report.margin).toBeLessThanOrEqual(0.03);
  expect(report.fights).toBeLessThan(1500);
  expect(estimates[0]).toBeLessThan(report.fights);
});

test("a run can be cancelled, and a bad fighter is refused by name", async () => {
  const running = new AbortController();
  const options = { signal: running.signal, onProgress: () => running.abort() };
  await expect(inWorkers(2, SETUP, options)).rejects.toMatchObject({ name: "AbortError" });
  await expect(inWorkers(2, { ...SETUP, party: [{ ...SETUP.party[0], vida: 0 }] })).rejects.toThrow("Nara: Vida");
});

test("the report names what the lab cannot play, once for all copies", () => {
  const fighter = lab.sparringFighter(1, 2);
  const summon = { type: "summon", to: "user", onHit: true, name: "Wolf", duration: durations.DEFAULT_DURATION };
  const techniques = [
    ...fighter.techniques,
    abilities.fullTechnique({ name: "Howl", effects: [summon] }),
    abilities.fullTechnique({ name: "Pose", activation: "stance", condition: durations.conditionSpec() }),
    abilities.fullTechnique({ name: "Nova", kind: "attack", skill: "luta", cost: 999 }),
  ];
  const foe = { ...fighter, name: "Foe", techniques, locked: ["Riposte"] };
  const { unused } = lab.simulate({ game: "lua", party: [fighter], foes: [foe, foe], fights: 1 });
  expect(unused.map(Object.values).map(String)).toEqual([
    "Foe,Riposte,locked",
    "Foe,Howl,summon",
    "Foe,Pose,noEffect",
    "Foe,Nova,cost",
  ]);
});

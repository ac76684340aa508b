/** Small records to report on. */
export const HOUR = 3_600_000;
export const EVENING = 1_800_000_000_000;

const FIGHTERS = {
  nara: { actor: "a1", name: "Nara", side: "party", abilities: ["Facão", "Arco"] },
  wolf: { actor: "a2", name: "Lobo", side: "foes", abilities: [] },
};

/** Each list of facts is one entry, a minute after the last. */
export function recordOf(lists, { table = "one", game = "rift", changes = {}, from = EVENING, fighters = {} } = {}) {
  const entries = lists.map((facts, place) => {
    return { id: `e${from + place}`, at: from + place * 60_000, revision: 0, rules: "r", facts: [facts].flat() };
  });
  return { table, rules: { r: { game, changes } }, fighters: { ...FIGHTERS, ...fighters }, entries };
}

export function rolled(faces, addends = {}, more = {}) {
  const total = [...faces, ...Object.values(addends)].reduce((a, b) => a + b);
  return { tested: ["impeto", "graca"], faces, addends, total, ...more };
}

export function testOf(roll, difficulty, more = {}) {
  const success = roll.total >= difficulty || Boolean(roll.triple);
  return { type: "roll", kind: "test", who: "nara", roll, difficulty, chance: 0.5, success, ...more };
}

export const attackOf = (roll, against, success, more = {}) => {
  return { type: "roll", kind: "attack", who: "nara", rival: "wolf", roll, against, chance: 0.5, success, ...more };
};

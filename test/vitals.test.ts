/** The system's own models and receipts, on a host that has only what they touch. */
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { lua } from "../src/rules/index.ts";
import { deepClone, expandObject, getProperty } from "../tools/table/common/objects.ts";
import { applyPatch, diffPatch } from "../tools/table/common/patch.ts";

vi.setConfig({ testTimeout: 30_000 });

const messages = new Map();
let ids = 0;
vi.stubGlobal("game", {
  messages,
  release: { generation: 13 },
  settings: { get: () => ({}) },
  i18n: { localize: String, format: String },
});
vi.stubGlobal("Hooks", { call: () => true, callAll() {} });
vi.stubGlobal("foundry", {
  abstract: { TypeDataModel: function () {} },
  data: { fields: {} },
  utils: { deepClone, getProperty, randomID: () => `id${ids++}` },
});

const { addToVitals, changeOnce, undoOnce } = await import("../src/play/vitals.ts");
const { vitalsOf } = await import("../src/data/actor/stored-vitals.ts");
const { prepareVitals } = await import("../src/data/actor/vitals-log.ts");
const { LuaNpcData } = await import("../src/data/actor/lua-npc.ts");
const { RiftCharacterData } = await import("../src/data/actor/rift-character.ts");

/** While `held` is a list, an update waits there, as the difference from what its writer saw. */
function fighterOf(model, fields) {
  const lunar = model === LuaNpcData && { energia: { value: null }, dyingTurns: 0, dead: false };
  const { vida = { value: null }, ...settings } = fields;
  const source = { vida, ...lunar, receipts: {}, receiptsDroppedUntil: 0, changeLog: {} };
  const fighter = Object.assign(new model(), {
    baseVida: 10,
    baseEnergia: 10,
    axes: {},
    rankUps: [],
    ...settings,
    _source: source,
  });
  const store = (patch) => prepareVitals(Object.assign(fighter, applyPatch(source, patch)));
  const update = async (changes) => {
    const patch = diffPatch(source, applyPatch(deepClone(source), expandObject(changes).system));
    if (fighter.held) fighter.held.push(() => store(patch));
    else store(patch);
  };
  const parent = { uuid: "Actor.a", items: { contents: [] }, update, allApplicableEffects: () => [] };
  return Object.assign(fighter, source, { parent });
}

function message() {
  const made = { id: `m${messages.size}`, _stats: { createdTime: messages.size + 1 } };
  messages.set(made.id, made);
  return made;
}

const event = fc.oneof(
  fc.record({
    kind: fc.constant("blow"),
    vida: fc.integer({ min: -15, max: 8 }),
    energia: fc.integer({ min: -12, max: 0 }),
  }),
  fc.record({ kind: fc.constantFrom("turn", "turn", "rewind", "rest") }),
  fc.record({ kind: fc.constant("maximum"), max: fc.integer({ min: 4, max: 10 }) }),
  fc.record({ kind: fc.constantFrom("undo", "redo", "replay"), pick: fc.nat() }),
);

test.each([
  ["Dungeon Rift", RiftCharacterData, {}],
  ["A Dança da Lua", LuaNpcData, {}],
  ["an opponent that dies at 0", LuaNpcData, { diesAtZero: true }],
])(
  "%s: over any attacks, heals, turns, rewinds and undos, each change is made once [repeated or missed turn; inexact undo; repeated or cancelled action]",
  async (_, model, fields) => {
    const play = async (events) => {
      messages.clear();
      const fighter = fighterOf(model, fields);
      const [deeds, requests, turns] = [[], [], []];
      let round = 0;
      // A refused card is never run again.
      const request = (run) =>
        run().then(
          (result) => requests.push(run) && result,
          ({ key }) => expect([key, vitalsOf(fighter).vida]).toEqual(["FL.ActionCard.Refusal.fellSince", 0]),
        );
      const pools = () => [fighter.vida, fighter.energia ?? { value: null }];
      const stored = () => [vitalsOf(fighter), ...pools().map(({ value }) => value ?? "full")];
      const expectNoChange = async (run) => {
        const before = stored();
        await run();
        expect(stored()).toEqual(before);
      };
      const order = (act, { ref, next }) => {
        const askedBy = message();
        return request(() => act(fighter, { ...ref, askedBy }, next));
      };
      const begin = async (next) => {
        const made = { ref: { message: message(), verb: "blow" }, next };
        deeds.push(made);
        await expectNoChange(async () => {
          expect(await order(changeOnce, made)).not.toBeNull();
          await order(undoOnce, made);
        });
        await order(changeOnce, made);
        await expectNoChange(() => order(changeOnce, made));
      };
      const startTurn = (turn) =>
        changeOnce(fighter, { message: turn, verb: "turn" }, (before) =>
          lua.startTurn(before, { vida: 3, energia: 2 }),
        );

      for (const { kind, pick, max, ...amounts } of events) {
        const picked = deeds[pick % deeds.length];
        if (kind === "blow") await begin((before) => lua.changeVitals(before, amounts));
        if (kind === "rest") await begin(lua.rest);
        if (kind === "maximum") Object.assign(fighter, { baseVida: max, baseEnergia: max });
        if (kind === "rewind") round = Math.max(0, round - 1);
        if (kind === "turn" && model === LuaNpcData) {
          const played = turns[round++];
          await (played ? expectNoChange(() => startTurn(played)) : startTurn((turns[round - 1] = message())));
        }
        if (kind === "redo" && picked) await order(changeOnce, picked);
        if (kind === "undo" && picked) {
          await order(undoOnce, picked);
          await expectNoChange(() => order(undoOnce, picked));
        }
        const changed = requests[pick % requests.length];
        if (kind === "replay" && changed) await expectNoChange(changed);

        for (const { value } of pools()) expect(value === null || (value >= 0 && value < 10)).toBe(true);
        expect(vitalsOf(fighter).dyingTurns).toBeLessThanOrEqual(vitalsOf(fighter).vida > 0 ? 0 : 3);
        if (fighter.dead) expect(vitalsOf(fighter).vida).toBe(0);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(event, { maxLength: 30, size: "max" }), play), { numRuns: 60 });
  },
);

function blowOn(fighter, change) {
  const ref = { message: message(), verb: "blow" };
  return changeOnce(fighter, ref, (before) => lua.changeVitals(before, change)).then(
    () => () => undoOnce(fighter, ref),
  );
}

test("L27: only undoing the latest fall raises the fallen [inexact undo]", async () => {
  const fighter = fighterOf(LuaNpcData, { diesAtZero: true });
  const undoScratch = await blowOn(fighter, { vida: -3 });
  const undoFall = await blowOn(fighter, { vida: -100 });
  await expect(undoScratch()).rejects.toThrow("FL.ActionCard.Refusal.fellSince");
  expect(vitalsOf(fighter)).toMatchObject({ vida: 0, dead: true });
  await undoFall();
  await undoScratch();
  expect(vitalsOf(fighter)).toMatchObject({ vida: 10, dead: false });

  const rescued = fighterOf(LuaNpcData, {});
  const undoFirstFall = await blowOn(rescued, { vida: -10 });
  await blowOn(rescued, { vida: 1 });
  await blowOn(rescued, { vida: -1 });
  await expect(undoFirstFall()).rejects.toThrow("FL.ActionCard.Refusal.fellSince");
});

test("a maximum that is lowered for a while erases no wound [inexact undo]", async () => {
  const fighter = fighterOf(LuaNpcData, { vida: { value: 6 }, baseVida: 5 });
  await blowOn(fighter, { energia: -2 });
  const undo = await blowOn(fighter, { vida: -3 });
  expect(vitalsOf(fighter).vida).toBe(2);
  await undo();
  fighter.baseVida = 10;
  expect(vitalsOf(fighter)).toMatchObject({ vida: 6, energia: 8 });
});

test("however writes are delayed, repeated and reordered, Vida is what the receipts say [lost update]", async () => {
  const write = fc.record({
    kind: fc.constantFrom("apply", "apply", "undo", "type", "land", "land"),
    pick: fc.nat(),
    isHeld: fc.boolean(),
  });
  const play = async (amounts, writes) => {
    messages.clear();
    const fighter = fighterOf(LuaNpcData, { baseVida: 2000, vida: { value: 1000 } });
    const cards = amounts.map((vida) => ({ vida, message: message(), verb: "blow" }));
    const held = [];
    const touched = new Set();
    let typed = 0;
    const expectSum = () => {
      const standing = Object.values(fighter.receipts).filter(({ undone }) => !undone);
      expect(vitalsOf(fighter).vida).toBe(standing.reduce((sum, { amounts }) => sum + amounts.vida, 1000 + typed));
    };
    for (const { kind, pick, isHeld } of writes) {
      const { vida, ...card } = cards[pick % cards.length];
      const request = { ...card, askedBy: message() };
      fighter.held = isHeld ? held : null;
      if (kind === "land") held.splice(pick % held.length, 1)[0]?.();
      if (kind === "undo") await undoOnce(fighter, request);
      if (kind === "apply") await changeOnce(fighter, request, (before) => lua.changeVitals(before, { vida }));
      if (kind === "apply") touched.add(card.message);
      if (kind === "type") await addToVitals(fighter, "vida", vida);
      if (kind === "type") typed += vida;
      if (!held.length) expectSum();
    }
    for (const land of held.reverse()) land();
    expectSum();
    expect(Object.keys(fighter.receipts)).toHaveLength(touched.size);
  };
  const amounts = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, maxLength: 4 });
  await fc.assert(fc.asyncProperty(amounts, fc.array(write, { maxLength: 30, size: "max" }), play));
});

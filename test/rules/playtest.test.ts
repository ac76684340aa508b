import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOG } from "../../src/rules/house/catalog.ts";
import { DEFAULT_HOUSE_RULES, house, rift } from "../../src/rules/index.ts";
import { exportCsv, importCsv } from "../../src/rules/playtest/csv.ts";
import * as playtest from "../../src/rules/playtest/index.ts";
import { reachOf } from "../../src/rules/playtest/reach.ts";
import { PLAYTEST_LIMITS } from "../../src/rules/playtest/schema.ts";
import { replaySection, sectionsOf, Words } from "../../src/rules/playtest-text/index.ts";
import { seeded } from "../play/clock-steps.ts";
import { attackOf, EVENING, HOUR, recordOf, rolled, testOf } from "./playtest-support.ts";

const even = (successes, rolls) =>
  recordOf(Array.from({ length: rolls }, (_, place) => testOf(rolled([3, 4, place < successes ? 6 : 1]), 12)));

describe("luck", () => {
  test.each([
    [0, 19, "few"],
    [13, 40, "unlucky"],
    [14, 40, "ordinary"],
    [26, 40, "ordinary"],
    [27, 40, "lucky"],
  ])("%i successes in %i even rolls are %s", (successes, rolls, verdict) => {
    expect(playtest.report([even(successes, rolls)]).luck.party).toMatchObject({ expected: rolls / 2, verdict });
  });

  test("fair dice are seldom called lucky or unlucky, even when the targets of an area share a roll", () => {
    const below = seeded(7);
    const area = () => new Array(5).fill(attackOf(rolled([1]), rolled([1]), below(10) < 3, { chance: 0.3 }));
    const verdicts = Array.from({ length: 400 }, () => playtest.report([recordOf(Array.from({ length: 30 }, area))]));
    const unusual = verdicts.filter(({ luck }) => luck.party.verdict !== "ordinary").length;
    expect(unusual).toBeGreaterThan(4);
    expect(unusual).toBeLessThan(32);
  });

  test("an opponent's attack is the party's defence", () => {
    const attack = attackOf(rolled([1]), rolled([2]), false, { who: "wolf", rival: "nara", chance: 0.75 });
    const { groups } = playtest.report([recordOf([attack])]).luck;
    expect([groups.defences, groups.attacks.rolls]).toMatchObject([{ rolls: 1, successes: 1, expected: 0.25 }, 0]);
  });
});

describe("many exports", () => {
  test("an evening exported twice counts once, as it was last", () => {
    const [first, later] = [even(2, 3), even(2, 4)];
    later.entries[0] = { ...later.entries[0], revision: 1, facts: [] };
    for (const records of [
      [first, later],
      [later, first, later],
    ]) {
      expect(playtest.report(records).luck.party).toMatchObject({ rolls: 3, successes: 1 });
    }
  });

  test("they are grouped by the content of their rules, whatever their tables and ids", () => {
    const table = (name, changes) => recordOf([testOf(rolled([6, 6, 5]), 12)], { table: name, changes });
    const studies = playtest.study([
      table("a", { rift: { helpBonus: 3, repeatCap: 1 } }),
      table("b", {}),
      table("c", { rift: { repeatCap: 1, helpBonus: 3, failureLimit: 3 }, lua: { defesaBase: 1 } }),
    ]);
    expect(studies.map(({ changes, report }) => [changes, report.tables, report.rolls])).toEqual([
      [{ rift: { helpBonus: 3, repeatCap: 1 } }, 2, 2],
      [{}, 1, 1],
    ]);
  });

  test("a long pause ends an evening, and a renamed character stays one", () => {
    const hit = (by) => ({ type: "change", cause: "effect", who: "wolf", by, ability: "Facão", vida: -5 });
    const fighters = { renamed: { actor: "a1", name: "Nara Reis", side: "party", abilities: [] } };
    const [record] = playtest.merge([
      recordOf([hit("nara")]),
      recordOf([hit("renamed")], { from: EVENING + 7 * HOUR, fighters }),
    ]);
    const nights = playtest.evenings(record);
    expect(nights.map((night) => playtest.report([playtest.select(record, night)]).characters[0].name)).toEqual([
      "Nara",
      "Nara Reis",
    ]);
    expect(playtest.report([record])).toMatchObject({
      evenings: 2,
      characters: [{ name: "Nara Reis", dealt: 10 }, {}],
    });
  });
});

test("an ally who is a copy of an opponent does not bring the others to the party's side", () => {
  const fighters = { tame: { actor: "a2", name: "Lobo", side: "party", abilities: [] } };
  const bite = (by, who, vida) => ({ type: "change", cause: "effect", who, by, ability: "", vida });
  const { characters } = playtest.report([
    recordOf([bite("wolf", "nara", -5), bite("tame", "wolf", -3)], { fighters }),
  ]);
  expect(characters.filter(({ name }) => name === "Lobo")).toMatchObject([
    { side: "party", dealt: 3, taken: 0 },
    { side: "foes", dealt: 5, taken: 3 },
  ]);
});

describe("the sentences", () => {
  const words = new Words((key) => key.split(".").at(-1), "en");

  test("say that Contadores which were cut short lower the average", () => {
    const tick = (counter, face) => ({ type: "tick", counter, name: "Poison", die: 4, face });
    const said = (facts) => sectionsOf(playtest.report([recordOf(facts)]), {}, words).durations.sentences[0].text;
    expect(said([tick("a", 1)])).toBe("countersOne fewCounters");
    expect(said([tick("a", 1), tick("b", 4)])).toBe("countersOne unfinishedCounters fewCounters");
  });

  test("say when a draft's effect on the chance to win is within the margin", () => {
    const around = (value) => ({ value, low: value - 0.02, high: value + 0.02 });
    const simulated = (wins) => ({ outlook: { verdict: "fair", wins: around(wins), rounds: around(4) } });
    const rolls = { changes: [{ path: "rift.roles", rolls: null, fights: null }], judged: 0, reversals: [] };
    const fights = [{ id: "f", at: EVENING, sides: {} }];
    const said = (wins) =>
      replaySection(rolls, fights, { f: { played: simulated(0.9), draft: simulated(wins) } }, words).sentences[0].text;
    expect([said(0.92), said(0.8)]).toEqual(["resimulatedOne winsWithinMargin", "resimulatedOne"]);
  });
});

describe("replay", () => {
  const replayed = (facts, draft, options) => playtest.replay([recordOf(facts, options)], draft).rolls;

  test("gives the verdict that the rules give those faces under the draft", () => {
    const number = fc.integer({ min: 1, max: 5 });
    const rules = fc.record({
      repeatCap: number,
      helpBonus: number,
      loneTripleWins: fc.boolean(),
      creature: fc.record({ base: number, specialty: number, weakness: number, perRank: number }),
      roles: fc.integer({ min: -2, max: 2 }).map((roll) => [{ id: "boss", roll, vida: 5, damage: "1d4" }]),
    });
    const faces = fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 3, maxLength: 3 });
    const nara = {
      kind: "character",
      rank: "E",
      attributes: { impeto: 4, graca: 2, astucia: 0, encanto: 0, conexao: 0 },
    };
    const wolf = { kind: "creature", rank: "D", role: "boss", specialty: "graca", weakness: "astucia" };
    function play(changes, own, other) {
      const inPlay = house.resolve({ rift: changes });
      const side = (fighter, setup, shown, role) => {
        const prepared = rift.prepareRoll(fighter, setup, inPlay);
        const addends = Object.fromEntries(prepared.addends.map(({ key, value }) => [key, value]));
        return rolled(shown, addends, { triple: rift.resolveRoll(prepared, shown).triple, role });
      };
      const opposed = { opponent: rift.asOpponent(nara), side: "reacting" };
      const roll = side(nara, { pair: ["impeto", "impeto"], helps: 1 }, own);
      const against = side(wolf, { pair: ["graca", "astucia"], opposed }, other, "boss");
      return attackOf(roll, against, rift.resolveOpposed(roll, against, inPlay) === "active");
    }
    fc.assert(
      fc.property(rules, rules, faces, faces, (played, draft, own, other) => {
        const [was, would] = [play(played, own, other), play(draft, own, other)];
        const { reversals } = replayed([was], { rift: draft }, { changes: { rift: played } });
        const judged = { total: would.roll.total, target: would.against.total, success: would.success };
        expect(reversals.map((reversal) => reversal.draft)).toEqual(was.success === would.success ? [] : [judged]);
      }),
      { numRuns: 300 },
    );
  });

  test("R8, R19: a Dificuldade from the table follows it, a typed one stays, and a Trinca still succeeds", () => {
    const difficulties = [0, 3, 6, 9, 12, 17, 18, 21, 24, 27, 30];
    const facts = [
      testOf(rolled([6, 5, 5]), 15),
      testOf(rolled([6, 5, 5]), 16),
      testOf(rolled([6, 6, 5]), 17, { meets: "specialty" }),
      testOf(rolled([5, 5, 5], {}, { triple: true }), 15),
    ];
    const { judged, reversals } = replayed(facts, { rift: { difficulties } });
    expect([judged, reversals]).toMatchObject([
      4,
      [{ draft: { target: 17 }, helpsParty: false }, { draft: { target: 19 } }],
    ]);
  });

  test("L6, L7, L25, L28: ties, Vontade, the weapon in a clash and the rescue", () => {
    const skill = (name, face, addends) => rolled([face], addends, { tested: [name] });
    const reversed = (fact, lua) => replayed([fact], { lua }, { game: "lua" }).reversals.map(({ draft }) => draft);
    const tie = attackOf(skill("luta", 10), skill("reflexos", 10), true);
    expect(reversed(tie, { attackerWinsTies: false })).toEqual([{ total: 10, target: 10, success: false }]);
    const mental = attackOf(skill("magia", 13), skill("vontade", 10, { training: 5, halved: -3 }), true);
    expect(reversed(mental, { halveVontade: false })).toEqual([{ total: 13, target: 15, success: false }]);
    const armed = { ...skill("luta", 1, { weapon: 9 }), total: 20 };
    const clash = attackOf(armed, skill("magia", 25), false, { kind: "clash" });
    expect(reversed(clash, { clash: { weaponAfter: false } })).toEqual([{ total: 29, target: 25, success: true }]);
    const rescue = testOf(skill("medicina", 12), 15, { kind: "rescue" });
    expect(reversed(rescue, { rescue: { difficulty: 12 } })).toEqual([{ total: 12, target: 12, success: true }]);
  });

  test("leaves out the rolls that would take other dice, and says why of each change", () => {
    const facts = ["luta", "magia"].map((name) => testOf(rolled([9], {}, { tested: [name] }), 10));
    const draft = { lua: { combatSkills: { luta: "vigor" }, maxLevel: 20, deathWindow: 5 }, rift: { helpBonus: 1 } };
    expect(replayed(facts, draft, { game: "lua" })).toMatchObject({
      judged: 1,
      skipped: 1,
      changes: [
        { path: "lua.combatSkills.luta", rolls: "dice", fights: null },
        { path: "lua.maxLevel", rolls: "sheets", fights: "sheets" },
        { path: "lua.deathWindow", rolls: "amounts", fights: null },
      ],
    });
    const wasZero = replayed([testOf(rolled([9]), 10)], {}, { changes: { rift: { helpBonus: 0 } } });
    expect(wasZero.changes).toMatchObject([{ path: "rift.helpBonus", rolls: "zero" }]);
  });

  test("R6, R7: the same faces are judged under another Trinca, and only other dice leave a roll out", () => {
    const keeping = (faces, total) => testOf({ ...rolled(faces), total }, 18);
    const facts = [
      testOf(rolled([1, 1, 1], {}, { triple: true }), 18),
      testOf(rolled([2, 2, 5]), 18),
      keeping([2, 2, 5, 6], 13),
      keeping([2, 2, 5, 6], 9),
    ];
    const reversed = (dice) => replayed(facts, { rift: { dice } }).reversals.map(({ played }) => played.total);
    expect(reversed({ tripleFrom: 2 })).toEqual([3]);
    expect(reversed({ tripleSize: 2 })).toEqual([9, 9]);
    expect(reversed({ tripleSize: 2, tripleKeptOnly: false })).toEqual([9, 13, 9]);
    expect(replayed(facts, { rift: { dice: { extra: 2 } } })).toMatchObject({ judged: 2, skipped: 2, reversals: [] });
    expect(replayed(facts, { rift: { dice: { sides: 8 } } })).toMatchObject({ judged: 0, skipped: 4 });
  });

  test("knows every house rule: add a new one to playtest/reach.ts", () => {
    expect(
      CATALOG.map(({ path }) => path).filter((path) => reachOf(path, DEFAULT_HOUSE_RULES).rolls === "unknown"),
    ).toEqual([]);
  });

  test("says so when the lab cannot read a file's fighters", () => {
    const combatant = (who) => ({ type: "combatant", who, copy: who, fighter: { kind: "character" } });
    const record = recordOf([[{ type: "start", name: "" }, combatant("nara"), combatant("wolf")]]);
    record.entries[0].fight = record.entries[0].id;
    expect(Object.values(playtest.replay([record], {}).forecasts)).toEqual([
      { played: { problem: expect.anything() } },
    ]);
  });
});

describe("files", () => {
  const named = (name) =>
    recordOf([[{ type: "use", who: "nara", ability: name }, testOf(rolled([1, 2, 3]), 9, { chance: 0.625 })], []], {
      fighters: { nara: { actor: "a1", name, side: "party", abilities: [name] } },
    });

  test("any name comes back from JSON and from either CSV", () => {
    const names = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("=1+1", "'a", " a", 'a;"b",\nc', "007", ""),
    );
    fc.assert(
      fc.property(
        names.map((name) => name.trimEnd()),
        (name) => {
          const record = named(name);
          expect(playtest.importRecord(playtest.exportRecord(record))).toEqual({ ok: true, record });
          for (const lang of ["pt-BR", "en"]) expect(importCsv(exportCsv(record, lang))).toEqual({ ok: true, record });
        },
      ),
    );
  });

  test.each(["=HYPERLINK(1)", "+1", "-A1", "@SUM(1)", "\t=1", "1/2", "007", "1e5", "TRUE"])("%j stays text", (name) => {
    const [, use] = exportCsv(named(name), "pt-BR").split("\r\n");
    expect(
      use
        .split(";")
        .map((cell) => cell.replace(/^"|"$/g, ""))
        .filter((cell) => cell.includes(name)),
    ).toEqual([`'${name}`, `'${name}`]);
  });

  test("a Brazilian spreadsheet gets a byte order mark, semicolons and decimal commas", () => {
    const text = exportCsv(named("Facão"), "pt-BR");
    expect(text).toMatch(/^\uFEFFtype;time;/);
    expect(text).toMatch(/;6;9;"?0,625"?;0;/);
  });

  test("a sheet that was sorted, with a title and its chances as percentages, reads the same", () => {
    const record = named("Facão");
    const [header, ...rows] = exportCsv(record, "pt-BR").trim().split("\r\n");
    const edited = ["Playtest;;", "", header.toUpperCase(), ...rows.slice(2).reverse(), ";;;", ...rows.slice(0, 2)];
    expect(importCsv(edited.join("\n").replace("0,625", "62,5%"))).toEqual({ ok: true, record });
  });

  test("other ways to write a number or a time read the same, and a time with no zone is refused", () => {
    const record = named("Facão");
    const edited = (from, to) => importCsv(exportCsv(record, "en").replaceAll(from, to));
    expect(edited("0.625", "6.25E-01")).toEqual({ ok: true, record });
    expect(edited("T08:00:00.000Z", " 05:00:00-0300")).toEqual({ ok: true, record });
    expect(edited(".000Z", "").problems).toMatchObject([{ code: "playtestBadTime", data: { line: 2 } }]);
  });

  test.each([
    [{ format: "other" }, "format", "notPlaytestFile"],
    [{ version: 2 }, "version", "houseVersion"],
    [{ users: [] }, '"users"', "playtestUnknownField"],
    [{ table: "__proto__" }, "table", "playtestBadValue"],
    [{ entries: {} }, "entries", "notList"],
    [{ rules: { r: { game: "rift", changes: { rift: { helpBonus: -1 } } } } }, "rift.helpBonus", "outOfRange"],
    [{ fighters: {} }, "entries.0", "playtestNotListed"],
    [{ entries: [{ id: "a", at: "today" }] }, "entries.0.at", "notNumber"],
    [recordOf([testOf(rolled([1]), 9, { chance: 2 })]), "entries.0.facts.0.chance", "playtestBadValue"],
    [recordOf([{ type: "end", rounds: 1e9, joined: 0 }]), "entries.0.facts.0.rounds", "playtestBadValue"],
    [
      recordOf([{ type: "use", who: "nara", ability: "a".repeat(1001) }]),
      "entries.0.facts.0.ability",
      "playtestTooLong",
    ],
    [recordOf([{ type: "tick", counter: "c", name: "", die: 4, face: 6 }]), "entries.0", "badFace"],
  ])("a file with a fault is refused whole, naming it (%#)", (changes, field, code) => {
    const text = JSON.stringify({ ...JSON.parse(playtest.exportRecord(named("Facão"))), ...changes });
    expect(playtest.importRecord(text)).toMatchObject({ ok: false, problems: [{ field, code }] });
  });

  test("so is one that is too large, or too deep", () => {
    const huge = " ".repeat(PLAYTEST_LIMITS.fileLength + 1);
    for (const read of [playtest.importRecord, importCsv])
      expect(read(huge).problems[0].code).toBe("playtestFileTooLarge");
    const text = playtest.exportRecord(
      recordOf([{ type: "combatant", who: "nara", copy: "c", fighter: { deep: "here" } }]),
    );
    const deep = text.replace('"here"', "[".repeat(50_000) + "]".repeat(50_000));
    expect(playtest.importRecord(deep).problems).toMatchObject([{ field: "entries.0.facts.0.fighter" }]);
  });
});

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { abilities, durations, house, lua, rift } from "../../src/rules/index.ts";
import { iconFiles } from "../../tools/build/icons.ts";
import { expandPacks } from "../../tools/build/packs/expand.ts";
import { builtManifest } from "../../tools/build/packs/manifest.ts";

const all = expandPacks();
const packs = all.filter(({ type, lang }) => lang === "pt" && (type === "Actor" || type === "Item"));
const entries = (name) => packs.find((pack) => pack.name === name).documents;
const distinct = (documents, field) => [...new Set(documents.map(({ system }) => system[field]))].sort();
const itemsOf = (actor, type) => actor.items.filter((item) => item.type === type);
const ids = (list) => list.map(({ id }) => id).sort();
const linesOf = (file) => readFileSync(new URL(`../fixtures/${file}`, import.meta.url), "utf8").match(/\S+/g);
const RULES = house.resolve({});

test("all but the authors' own two techniques is marked as an example", () => {
  const unmarked = packs.flatMap(({ documents }) => documents).filter(({ system }) => !system.example);
  expect(unmarked.map(({ name }) => name).sort()).toEqual(["Anulador", "Elo da Fera"]);
});

test("every pack is in one folder of the sidebar, its game's if it has one", () => {
  const [{ packs: shared, folders }] = builtManifest(all).packFolders;
  expect([shared, ...folders.map((folder) => folder.packs)].flat().sort()).toEqual(all.map(({ name }) => name).sort());
  expect(shared).toEqual(expect.arrayContaining(["manual-pt-br", "manual-en", "clocks", "clocks-en"]));
  expect(folders).toMatchObject([
    { name: "Dungeon Rift", packs: expect.arrayContaining(["rift-traits", "rift-traits-en"]) },
    { name: "A Dança da Lua", packs: expect.arrayContaining(["lua-gear", "lua-gear-en"]) },
  ]);
});

test("every UUID of release 0.1.0 still leads somewhere", () => {
  const embedded = (uuid, type, children = []) => children.map(({ _id }) => `${uuid}.${type}.${_id}`);
  const built = all.flatMap(({ name, type, documents }) =>
    documents.flatMap(({ _id, items, pages }) => {
      const uuid = `${name}.${type}.${_id}`;
      return [uuid, ...embedded(uuid, "Item", items), ...embedded(uuid, "JournalEntryPage", pages)];
    }),
  );
  const released = linesOf("released-uuids.txt");
  expect(released).toHaveLength(285);
  expect(released.filter((uuid) => !built.includes(uuid))).toEqual([]);
});

test("every icon of release 0.1.0 is still drawn, for the worlds that show it", () => {
  const drawn = iconFiles(new Map([["packs", JSON.stringify(all)]])).map(([path]) => path);
  expect(linesOf("released-icons.txt").filter((path) => !drawn.includes(path))).toEqual([]);
});

test("an Ativa charges the same each turn in both languages", () => {
  const upkeeps = (lang) => {
    const text = JSON.stringify(all.filter((pack) => pack.lang === lang));
    return text.match(/\{"type":"active".*?\}/g).map((duration) => abilities.upkeepOf(JSON.parse(duration)));
  };
  expect(upkeeps("en")).toEqual(upkeeps("pt"));
  expect(upkeeps("en").filter(Boolean)).not.toEqual([]);
});

test("no ready character shares its portrait with another, or with a class, whose picture new characters take", () => {
  const glyphs = ["rift-characters", "lua-characters", "lua-classes"].flatMap(entries).map(({ img }) => basename(img));
  expect(glyphs.filter((glyph, place) => glyphs.indexOf(glyph) !== place)).toEqual([]);
});

describe("Dungeon Rift", () => {
  test("has Traços, weapons, shields, and conditions of each duration", () => {
    expect(entries("rift-traits")).toHaveLength(20);
    expect(entries("rift-weapons").filter(({ system }) => system.kind !== "healing").length).toBeGreaterThanOrEqual(12);
    expect(distinct(entries("rift-weapons"), "kind")).toEqual(["healing", "shield", "weapon"]);
    const lasting = new Set(entries("rift-conditions").map(({ system }) => system.duration.type));
    expect(lasting).toEqual(new Set(durations.DURATION_TYPES));
  });

  test("R16: has 24 creatures, across every Rank and Papel", () => {
    const creatures = entries("rift-creatures");
    expect(creatures).toHaveLength(24);
    expect(distinct(creatures, "rank")).toEqual(ids(RULES.rift.ranks));
    expect(distinct(creatures, "role")).toEqual(ids(RULES.rift.roles));
  });

  test("every boss has abilities, and there is an Ação Conjunta to edit", () => {
    const bosses = entries("rift-creatures").filter(({ system }) => system.role === "boss");
    expect(bosses.filter((boss) => itemsOf(boss, "riftAbility").length < 2)).toEqual([]);
    expect(entries("rift-abilities").map(({ name }) => name)).toContain("Ação Conjunta");
  });

  test("R22, R23: has a clock of each kind and a counter of each die", () => {
    const ofType = (wanted) => entries("clocks").filter(({ type }) => type === wanted);
    expect(distinct(ofType("clock"), "kind")).toEqual([...durations.CLOCK_KINDS].sort());
    expect(distinct(ofType("counter"), "die")).toEqual([...durations.COUNTER_DICE].sort());
  });

  test("R3: has four characters made by the starting numbers, Nara with the author's", () => {
    const characters = entries("rift-characters");
    const guide = (actor) => rift.creationGuide({ ...actor.system, traits: itemsOf(actor, "trait").length });
    expect(characters.map((actor) => guide(actor).complete)).toEqual([true, true, true, true]);
    const nara = characters.find(({ name }) => name === "Nara");
    expect(nara.system).toMatchObject({ rank: "E", attributes: { impeto: 4, graca: 2 } });
  });
});

describe("A Dança da Lua", () => {
  const classes = entries("lua-classes");
  const kitOf = (name) => entries("lua-techniques").filter(({ system }) => system.classes.join() === name);
  const withKits = classes.filter(({ name }) => name !== "Domador");

  test("has ten classes and 20 starting weapons", () => {
    expect([classes.length, withKits.length, entries("lua-weapons").length]).toEqual([10, 9, 20]);
  });

  test.each(withKits)(
    "L13 to L15: $name has an Ataque Básico and every band, all usable at level 1",
    ({ name, system }) => {
      const [basic, ...others] = kitOf(name).map((entry) => entry.system);
      const tiered = others.filter(({ activation }) => activation !== "passive");
      expect(basic).toMatchObject({ origin: "basic", dice: RULES.lua.basicAttack });
      expect(new Set(tiered.map(({ tier }) => tier))).toEqual(new Set(RULES.lua.tiers.map(({ id }) => id)));
      expect(others.filter(({ level }) => level)).toEqual([]);
      for (const { tier, cost, kind, dice, hits = 1 } of tiered) {
        const band = lua.tierBand(tier, lua.maxResources(1, lua.classK(system.points)).energia);
        expect(cost, tier).toBeGreaterThanOrEqual(band.minCost);
        expect(cost, tier).toBeLessThanOrEqual(band.maxCost);
        if (kind !== "effect")
          expect(abilities.formulaOf({ type: "damage", formula: dice, hits })).toBe(lua.suggestDice(cost, "kit"));
      }
    },
  );

  test("no example in a kit needs a level, and between them the kits show every shape of ability", () => {
    const kits = classes.flatMap(({ name }) => kitOf(name)).map(({ system }) => system);
    expect(kits.filter(({ level }) => level)).toEqual([]);
    const text = JSON.stringify(kits);
    const shapes =
      "stance passive reaction hits drain cooldown uses threshold area perTurn forbids stacks active remove summon energia";
    expect(shapes.split(" ").filter((shape) => !text.includes(`"${shape}"`))).toEqual([]);
  });

  test("four classes have techniques that need one of their own weapons", () => {
    const armed = entries("lua-techniques").filter(({ system }) => system.weapon);
    const classOf = (weapon) => entries("lua-weapons").find(({ name }) => name === weapon)?.system.className;
    for (const { system } of armed) expect([classOf(system.weapon)]).toEqual(system.classes);
    const named = new Set(armed.flatMap(({ system }) => system.classes));
    expect(named).toEqual(new Set(["Atirador", "Bastião", "Guerreiro", "Justiceiro"]));
  });

  test("L18 to L20: the Domador has its drafts and no Ataque Básico, and Anulador its requirements", () => {
    expect(kitOf("Domador").map(({ name, system }) => [name, system.origin ?? "kit"])).toEqual([
      [lua.domadorAttack().name, "kit"],
      ["Âncora", "kit"],
      ["Apoio", "kit"],
      ["Elo da Fera", "automatic"],
    ]);
    expect(kitOf("Mago,Clérigo")).toMatchObject([{ name: "Anulador", system: { level: 21, maxLevel: 25 } }]);
  });

  test("L31: gear shows an affinity on every axis", () => {
    const bonuses = entries("lua-gear").flatMap(({ system }) => system.bonuses);
    const axes = new Set(bonuses.flatMap(({ affinities = [] }) => affinities.map(({ axis }) => axis)));
    expect([...axes].sort()).toEqual(ids(RULES.lua.axes));
  });

  test("L8, L9, L29: four characters spend their budgets exactly, and hold a weapon of their class", () => {
    expect(entries("lua-characters")).toHaveLength(4);
    for (const actor of entries("lua-characters")) {
      const { attributes, training } = actor.system;
      const base = lua.byAttribute((id) => attributes[id].base);
      expect(lua.attributeBudget(base, 1), actor.name).toMatchObject({ left: 0, tooHigh: false, tooLow: false });
      const left = Object.values(lua.trainingBudgets(training, 1)).map((budget) => budget.left);
      expect(left, actor.name).toEqual([0, 0, 0]);
      const weapons = itemsOf(actor, "luaWeapon").map(({ system }) => system.className);
      expect(weapons).toEqual([itemsOf(actor, "luaClass")[0].name]);
    }
  });
});

test.each(["rift", "lua"])("the %s example scene has its four characters, opponents and clocks apart", (game) => {
  const placed = packs
    .flatMap(({ name, documents }) => documents.map((actor) => ({ pack: name, actor })))
    .map((entry) => ({ ...entry, starter: entry.actor.flags?.["fratura-e-lua"]?.starter }))
    .filter(({ pack, starter }) => starter && (starter.game ?? /^(rift|lua)-/.exec(pack)?.[1] ?? game) === game);
  const count = (pattern) => placed.filter(({ actor }) => pattern.test(actor.type)).length;
  expect([count(/Character/), count(/clock/)]).toEqual([4, 2]);
  expect(count(/Creature|Npc/)).toBeGreaterThanOrEqual(3);

  const squares = placed.flatMap(({ actor, starter }) => {
    const { width: side = 1 } = actor.prototypeToken;
    const [column, row] = starter.square;
    expect(column + side <= 20 && row + side <= 14, actor.name).toBe(true);
    return Array.from({ length: side ** 2 }, (_, n) => `${column + (n % side)},${row + Math.floor(n / side)}`);
  });
  expect(new Set(squares).size).toBe(squares.length);
});

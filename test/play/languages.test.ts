import { expect, test } from "./harness/index.ts";

const names = (documents) => [...documents].map(({ name }) => name);

async function tableOf(table, game) {
  const english = await table.start(game);
  return { english, portuguese: await table.join("gm", { lang: "pt-BR" }) };
}

async function imported(table, tab, pack, name, place = {}) {
  const entry = (await tab.game.packs.get(`fratura-e-lua.${pack}`).getDocuments()).find((one) => one.name === name);
  return (await table.place(tab.game.actors.fromCompendium(entry), place)).actor;
}

test("each reader is offered classes, conditions and opponents once, in their own language", async ({ table }) => {
  const { english, portuguese } = await tableOf(table, "lua");
  const offered = async (tab) => {
    const { classNames } = await tab.import("data/item/lua-catalog.ts");
    const { knownConditions } = await tab.import("data/actor/known-conditions.ts");
    const { readerPacks } = await tab.import("platform/packs.ts");
    return {
      classes: [...(await classNames())],
      poison: (await knownConditions()).get("fl-envenenado").spec.name,
      wolves: names(readerPacks().flatMap(({ index }) => index.contents)).filter((name) =>
        /Mist Wolf|Lobo de Névoa/.test(name),
      ),
    };
  };
  const [en, pt] = [await offered(english), await offered(portuguese)];
  expect(en).toEqual({ classes: expect.arrayContaining(["Warrior"]), poison: "Poisoned", wolves: ["Mist Wolf"] });
  expect(pt).toEqual({ classes: expect.arrayContaining(["Mago"]), poison: "Envenenado", wolves: ["Lobo de Névoa"] });
  expect([en.classes.length, pt.classes.length]).toEqual([10, 10]);
});

test("a character from one language keeps its kit for a reader of the other, and changes class cleanly", async ({
  table,
}) => {
  const english = await table.start("lua");
  const dandara = await imported(table, english, "lua-characters", "Dandara Ferraz");
  const before = names(dandara.items);
  await english.api.techniques.grantKit(dandara);
  expect(names(dandara.items)).toEqual(before);

  await dandara.items.getName("Racha-Escudo").delete();
  await english.api.techniques.grantKit(dandara);
  const { technique } = dandara.items.getName("Racha-Escudo").system;
  expect(technique).toMatchObject({ classes: ["Guerreiro"], weapon: "Montante" });
  const user = { ...dandara.system.learner, weapons: ["Greatsword"], energia: 100 };
  expect(english.api.rules.lua.lacksToUse(technique, user)).toEqual([]);

  const { grantKit } = await english.import("actions/techniques/kit.ts");
  await grantKit(dandara, "Mage");
  const kits = dandara.items.filter(({ type }) => type === "technique").map(({ system }) => system.kitOf);
  expect([...new Set(kits)]).toEqual(["Mage"]);
});

test("a macro gets a class, its weapon and its kit in the language that it asks in", async ({ table }) => {
  const { english, portuguese } = await tableOf(table, "lua");
  const filled = async (tab, className, weaponName) => {
    const actor = tab.find((await table.place({ name: "Guard", type: "luaNpc" })).baseActor);
    await tab.api.characters.fillOpponent(actor, { className, weaponName });
    return [actor.system.className, ...names(actor.items)];
  };
  expect(await filled(english, "Guerreiro", "Montante")).toEqual(
    expect.arrayContaining(["Guerreiro", "Montante", "Ataque Básico"]),
  );
  expect(await filled(portuguese, "Warrior", "Greatsword")).toEqual(
    expect.arrayContaining(["Warrior", "Greatsword", "Basic Attack"]),
  );
});

test("gear's affinities, conditions and summons match across languages", async ({ table }) => {
  const english = await table.start("lua");
  const olavo = await imported(table, english, "lua-characters", "Olavo das Marés");
  const { max } = olavo.system.energia;
  const diadem = olavo.items.getName("Diadema do Plenilúnio");
  const entry = await english.window.fromUuid(diadem._stats.compendiumSource.replace("lua-gear", "lua-gear-en"));
  await diadem.delete();
  expect(olavo.system.energia.max).toBe(max - 12);
  await olavo.createEmbeddedDocuments("Item", [entry.toObject()]);
  expect(olavo.system.energia.max).toBe(max);

  for (const name of ["Envenenado", "Sangrando", "Poisoned"]) await english.api.conditions.apply(olavo, { name });
  await table.settle();
  expect(names(olavo.itemTypes.condition)).toEqual(["Sangrando", "Poisoned"]);

  const { summonSource } = await english.import("data/actor/summons.ts");
  expect(summonSource("Alma Penada")).toContain("lua-opponents-en");
  const soul = await imported(table, english, "lua-opponents", "Alma Penada");
  expect(summonSource("Lost Soul")).toBe(`Actor.${soul.id}`);
});

test("the example is set up in the GM's language, and not again in the other", async ({ table }) => {
  const { english, portuguese } = await tableOf(table, "rift");
  const setUp = async (tab) => {
    await (await tab.import("actions/world/example.ts")).setUpExample("rift");
    await table.settle();
    return names(tab.game.actors);
  };
  const first = await setUp(english);
  expect(first).toEqual(expect.arrayContaining(["Nara", "Glass Rat", "Alarm"]));
  expect(await setUp(portuguese)).toEqual(first);
});

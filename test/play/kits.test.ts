import { fileURLToPath } from "node:url";
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { readTechniques } from "../../src/rules/technique-sheet/index.ts";
import { expect, Table, test } from "./harness/index.ts";

const HEADER = "Nome;Classe;Tipo;Perícia;Custo;Dados;Descrição";
const BOLT = "Raio;Mago;Ataque;Magia;12;6d4;";
const FROST = "Geada;Mago;Ataque;Magia;4;2d4;Frio & seco";

async function kitsOf(gm) {
  const [{ importTechniques }, offers, { readLibrary }] = await Promise.all(
    ["actions/techniques/import.ts", "actions/techniques/offers.ts", "data/item/technique-library.ts"].map((path) =>
      gm.import(path),
    ),
  );
  const importText = (text, fates?) => importTechniques(gm.window.structuredClone(readTechniques(text)), fates);
  return {
    importText,
    import: (...rows) => importText([HEADER, ...rows].join("\n")),
    entries: async () => (await readLibrary()).imported,
    offered: async () => [...offers.kitOffers(await readLibrary())].map(({ fighter }) => fighter.parent.uuid),
    async grant(overwrite = false) {
      for (const actor of offers.kitHolders()) await offers.acceptOffer(actor, await readLibrary(), overwrite);
    },
  };
}

async function withClass(table, gm, className, { type = "luaCharacter", ...place } = {}) {
  const items = type === "luaCharacter" ? [{ type: "luaClass", name: className }] : [];
  const { actor } = await table.place({ name: className, type, items, system: { className } }, place);
  await gm.api.techniques.grantKit(actor.isToken ? actor.token.baseActor : actor);
  return actor;
}

const names = (actor) =>
  [...actor.items]
    .filter(({ type }) => type === "technique")
    .map(({ name }) => name)
    .sort();
const held = (actor, name) => actor.items.getName(name).system;

test("a correction reaches every copy, unlinked tokens included, and spares what was edited until told otherwise", async ({
  table,
}) => {
  const gm = await table.start("lua");
  const kits = await kitsOf(gm);
  await kits.import(BOLT, FROST);
  const mage = await withClass(table, gm, "Mago");
  const cultist = await withClass(table, gm, "Mago", { type: "luaNpc", token: { actorLink: false } });
  await mage.items.getName("Raio").update({ name: "Meu Raio", system: { cost: 10 } });
  await cultist.items.getName("Raio").update({ system: { description: "Só deste." } });
  expect(await kits.offered()).toEqual([]);

  await kits.import("Raio;Mago;Ataque;Magia;6;3d4;", FROST);
  expect(held(mage, "Meu Raio").dice).toBe("6d4");
  expect((await kits.offered()).sort()).toEqual([mage.uuid, cultist.token.baseActor.uuid, cultist.uuid].sort());
  await kits.grant();
  expect(held(mage, "Meu Raio")).toMatchObject({ dice: "3d4", cost: 10 });
  expect(held(cultist.token.actor, "Raio")).toMatchObject({ dice: "3d4", cost: 6, description: "Só deste." });
  expect(held(mage, "Geada").description).toBe("Frio &amp; seco");
  expect(await kits.offered()).toEqual([]);

  await kits.import("Raio;Mago;Ataque;Magia;8;3d4;", FROST);
  await kits.grant(true);
  expect(held(mage, "Meu Raio").cost).toBe(8);
});

test("a corrected name and a move to another class double nothing, in the kit or on characters", async ({ table }) => {
  const gm = await table.start("lua");
  const kits = await kitsOf(gm);
  const stab = "Estocada;Ladino;Ataque;Luta;2;1d4;";
  await kits.import(BOLT.replace("Raio", "Rayo"), FROST, stab);
  const [mage, rogue] = [await withClass(table, gm, "Mago"), await withClass(table, gm, "Ladino")];

  expect(await kits.import(BOLT, FROST.replace("Mago", "Ladino"), stab)).toEqual({
    created: 0,
    updated: 2,
    removed: 0,
  });
  await kits.grant();
  expect([names(mage), names(rogue)]).toEqual([
    ["Ataque Básico", "Raio"],
    ["Ataque Básico", "Estocada", "Geada"],
  ]);

  // A new technique may take the name that another one used to have.
  await kits.import(BOLT, "Rayo;Mago;Cura;;2;1d4;");
  await kits.grant();
  expect(names(mage)).toEqual(["Ataque Básico", "Raio", "Rayo"]);

  const { id } = (await kits.entries()).find(({ parent }) => parent.name === "Geada").parent;
  await kits.importText(`${HEADER}\n${stab}`, new Map([[id, "remove"]]));
  await kits.grant();
  expect(names(rogue)).toEqual(["Ataque Básico", "Estocada"]);
});

test("an edited example stays when the table's kit replaces the examples", async ({ table }) => {
  const gm = await table.start("lua");
  const kits = await kitsOf(gm);
  const [mage, other] = [await withClass(table, gm, "Mago"), await withClass(table, gm, "Mago")];
  for (const actor of [mage, other])
    await actor.items.getName("Chuva de Meteoros").update({ system: { dice: "16d4" } });
  await kits.import(BOLT);

  await gm.api.techniques.grantKit(mage);
  expect(names(mage)).toEqual(["Ataque Básico", "Chuva de Meteoros", "Raio"]);
  expect(gm.notifications[0]).toContain("Chuva de Meteoros");
  await kits.grant(true);
  expect([names(mage).length, names(other)]).toEqual([3, ["Ataque Básico", "Raio"]]);
});

test("in a released world, examples that nobody touched give way, and an old copy takes a correction", async () => {
  const table = new Table(fileURLToPath(new URL("../fixtures/worlds/v1", import.meta.url)));
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  const kits = await kitsOf(gm);
  const [dandara, jacira] = ["Dandara Ferraz", "Jacira"].map((name) => gm.game.actors.getName(name));
  // The release kept no record of where a learned technique came from, or of its values.
  const { name, type, system } = (await kits.entries())
    .find(({ parent }) => parent.name === "Orvalho")
    .parent.toObject();
  await jacira.createEmbeddedDocuments("Item", [{ name, type, system: { ...system, cost: 4 } }]);

  await kits.importText("Nome;Classe;Tipo;Custo;Dados\nOrvalho;Clérigo;Cura;12;3d4");
  await kits.grant();
  expect(names(dandara)).toEqual(["Ataque Básico", "Corte Crescente"]);
  expect(held(jacira, "Orvalho")).toMatchObject({ dice: "3d4", cost: 4 });
});

test("every shape survives being stored, and gets a picture of its own kind", async ({ table }) => {
  const gm = await table.start("lua");
  const kits = await kitsOf(gm);
  const shapes = readFileSync(new URL("../fixtures/techniques/shapes.csv", import.meta.url), "utf8");
  expect(await kits.importText(shapes)).toEqual({ created: 15, updated: 0, removed: 0 });
  expect(await kits.importText(shapes)).toEqual({ created: 0, updated: 0, removed: 0 });
  // The two stances share one, and so do the two that protect.
  expect(new Set((await kits.entries()).map(({ parent }) => parent.img)).size).toBe(13);
});

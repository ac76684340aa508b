import { expect, test } from "./harness/index.ts";

function htmlPaths(field, path = []) {
  if (field.constructor.name === "HTMLField") return [path.join(".")];
  if (field.element) return htmlPaths(field.element, [...path, "*"]);
  return Object.entries(field.fields ?? {}).flatMap(([key, inner]) => htmlPaths(inner, [...path, key]));
}

test("the manifest lists every HTML field, so that the server sanitises it", async ({ table }) => {
  const { game, window } = await table.start("lua");
  for (const [documentName, types] of Object.entries(game.system.documentTypes)) {
    for (const [type, { htmlFields = [] }] of Object.entries(types)) {
      const { schema } = window.CONFIG[documentName].dataModels[type];
      expect.soft([...htmlFields].sort(), type).toEqual(htmlPaths(schema).sort());
    }
  }
});

test("the API's text arguments stay plain text", async ({ table }) => {
  const { api } = await table.start("rift");
  const { actor } = await table.place({ name: "Nara", type: "riftCharacter" });
  const description = "a < b\n<b>c</b>";
  const made = [
    await api.conditions.apply(actor, { text: description }),
    await api.conditions.createCounter({ description }),
    await api.clocks.create({ description }),
  ];
  for (const { system } of made) expect(system.description).toBe("a &lt; b<br />&lt;b&gt;c&lt;/b&gt;");
});

test("roll data has the values in play, and still has everything under `system`", async ({ table }) => {
  const { api, window } = await table.start("lua");
  const fill = (formula, document) => window.Roll.replaceFormulaData(formula, document.getRollData());
  const system = { level: 3, attributes: { forca: { base: 2, mod: 1 } }, training: { luta: 5 }, defesa: { outros: 2 } };
  const items = [{ name: "Corte", type: "technique", system: { level: 2, cost: 7 } }];
  const { actor: teo } = await table.place({ name: "Teo", type: "luaCharacter", system, items });
  await api.conditions.apply(teo, { modifiers: [{ target: "skill", key: "luta", formula: "-1" }] });
  expect(fill("@level @forca @attributes.forca.base @skills.luta", teo)).toBe("3 3 2 4");
  expect(fill("@defesaTotal @energia.max", teo)).toBe(`${teo.system.defesaTotal.total} ${teo.system.maxEnergia.total}`);
  expect(fill("@level @item.level @cost", teo.items.getName("Corte"))).toBe("3 2 7");

  const { actor: wolf } = await table.place({ name: "Wolf", type: "riftCreature", system: { damage: "2d4" } });
  expect(fill("@damage @vida.max @bonuses.normal", wolf)).toBe(`2d4 15 ${wolf.system.stats.bonuses.normal}`);
  expect(fill("@filled/@size", await api.clocks.create({ size: 6, filled: 2 }))).toBe("2/6");
});

test("a card runs no script, and rich text cannot pose as one of its buttons", async ({ table }) => {
  const gm = await table.start("lua");
  const { actor } = await table.place({
    name: "Vulto",
    type: "luaNpc",
    items: [{ name: "Uivo", type: "technique", system: { kind: "effect" } }],
  });
  const message = await gm.api.combat.use(actor.items.getName("Uivo"), { skipDialog: true });
  await table.settle();
  // As if the server had let it through.
  const description =
    '<img src="data:," onerror="f()"><script>f()</script><button data-button="addTargets" data-fake="1">';
  message.updateSource({ system: { description } });
  expect((await gm.render(message)).innerHTML).not.toContain("f()");
  await gm.click(message, "addTargets", { fake: "1" });
  expect(gm.window.document.querySelector(".fl-pick")).toBeNull();
  expect(gm.notifications).toEqual([]);
});

test("an offered condition leaves its secrets behind, and a formula that cannot be rolled stays text", async ({
  table,
}) => {
  const gm = await table.start("rift");
  const { offerCondition } = await gm.import("actions/conditions/give.ts");
  const text = '<p>Arde [[1/0]].</p><section class="secret" id="s1"><p>Cura com sal.</p></section>';
  await offerCondition(gm.api.rules.durations.conditionSpec({ name: "Veneno", text }));
  const offer = gm.game.messages.contents.at(-1);
  expect(offer.system.condition.text).toBe("<p>Arde [[1/0]].</p>");
  expect(await gm.read(offer)).toContain("Arde [[1/0]].");
});

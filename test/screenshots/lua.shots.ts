import { fill } from "../e2e/clock-steps.ts";
import { expect, test } from "../e2e/driver/index.ts";
import { dice, press } from "../e2e/fight.ts";
import {
  arrive,
  attack,
  barOf,
  beginFight,
  expectFolded,
  inLanguage,
  lastMessage,
  packName,
  placeSheet,
  seedDice,
  select,
  setUpExample,
  shoot,
  stage,
} from "./studio.ts";

test.use({ world: "empty", settings: {} });

test("A Dança da Lua", async ({ table }) => {
  const { gm, welcome } = await arrive(table);
  await setUpExample(welcome, "A Dança da Lua");
  await stage(
    gm,
    {
      "Dandara Ferraz": [9, 6],
      Jacira: [8, 7],
      "Olavo das Marés": [8, 5],
      "Tião Coruja": [9, 7],
      "Salteador de Estrada": [10, 6],
      "Lobo de Névoa": [11, 7],
      "Alma Penada": [11, 4],
    },
    { x: 655, y: 540, scale: 0.78 },
  );
  await fill(gm, packName("Acender o farol"), 1);
  await fill(gm, packName("Eclipse"), 3);

  await seedDice(gm);
  await beginFight(gm, ["Dandara Ferraz", "Salteador de Estrada", "Jacira", "Lobo de Névoa", "Tião Coruja"]);
  await attack(gm, "Salteador de Estrada", "Dandara Ferraz");
  await shoot(gm, "lua-defence", lastMessage(gm));
  await select(gm, packName("Dandara Ferraz"));
  await expect(barOf(gm).getByRole("heading")).toHaveText("Dandara Ferraz");
  await shoot(gm, "action-bar", barOf(gm));
  await press(barOf(gm), inLanguage("Luta", "Fighting"));
  await expectFolded(gm);

  await gm.dice.load(...dice(20, 7, 16, 11), ...dice(4, 1, 2, 2, 1, 3, 1, 2), ...dice(20, 9, 5));
  await attack(gm, "Dandara Ferraz", "Salteador de Estrada", "Racha-Escudo");
  await expectFolded(gm);

  const sheet = await gm.sidebar.openSheet("Dandara Ferraz");
  await placeSheet(gm, "Dandara Ferraz", 620);
  await gm.canvas.frames();
  await shoot(gm, "lua-table");
  await sheet.locator(".fl-tab", { hasText: inLanguage("Técnicas", "Techniques") }).click();
  await placeSheet(gm, "Dandara Ferraz", 610);
  await shoot(gm, "lua-techniques", sheet);
});

test("the GM's tools", async ({ table }) => {
  const { gm, welcome } = await arrive(table, { canvas: false });
  await setUpExample(welcome, "Dungeon Rift");
  await gm.evaluate(() => game.system.api.houseRules.open());
  const rules = gm.window(inLanguage("Regras da casa", "House rules"));
  await rules.getByRole("button", { name: inLanguage("Testes", "Tests") }).click();
  const help = rules.getByLabel(inLanguage("Bônus de Ajudar", "Help bonus"), { exact: true });
  await help.fill("3");
  await help.press("Enter");
  await expect(rules).toContainText(inLanguage("Não salvas: 1", "Not saved: 1"));
  await help.evaluate((field) => field.scrollIntoView({ block: "center" }));
  await shoot(gm, "house-rules", rules);

  await gm.evaluate(() => game.system.api.lab.open());
  const lab = gm.window(inLanguage("Laboratório", "Balance lab"));
  await lab.getByRole("button", { name: inLanguage("Teste Simples", "Simple test") }).click();
  await expect(lab.locator("svg").first()).toBeVisible();
  await shoot(gm, "lab", lab);
});

import { fill } from "../e2e/clock-steps.ts";
import { expect, test } from "../e2e/driver/index.ts";
import { cardOf, dice, press, settled } from "../e2e/fight.ts";
import { afflict } from "../e2e/turn-steps.ts";
import {
  arrive,
  attack,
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

const counter = (name, die) => ({ name, duration: { type: "counter", die } });

test("Dungeon Rift", async ({ table }) => {
  const { gm, welcome } = await arrive(table);
  await shoot(gm, "welcome", welcome);
  await seedDice(gm);
  await setUpExample(welcome, "Dungeon Rift");
  await stage(
    gm,
    {
      Nara: [8, 5],
      Iolanda: [7, 6],
      "Seu Aparício": [7, 4],
      "Juca Corisco": [8, 6],
      "Cão da Fenda": [9, 5],
      "Rato de Vidro": [10, 4],
      "Mariposa de Cinza": [10, 7],
      "Catador de Ossos": [11, 6],
    },
    { x: 770, y: 515, scale: 0.98 },
  );
  await fill(gm, packName("Romper o selo"), 2);
  await fill(gm, packName("Alarme"), 4);
  await afflict(gm, packName("Cão da Fenda"), counter(inLanguage("Queimadura", "Burn"), 8));
  await afflict(gm, "Nara", counter(inLanguage("Veneno", "Poison"), 6));

  const sheet = await gm.sidebar.openSheet("Nara");
  await placeSheet(gm, "Nara", 660);
  await sheet.locator("[data-attribute=impeto]").click();
  await sheet.locator("[data-attribute=graca]").click();
  const dialog = gm.page.locator(".fl-roll");
  await dialog.getByLabel(packName("Dois anos de doca")).check();
  await dialog.getByLabel(inLanguage("Sucesso avança", "Success fills")).selectOption({ index: 1 });
  await expect(dialog.locator(".fl-odds")).toContainText(/63.9%/);
  await shoot(gm, "rift-roll", dialog);
  await gm.dice.load(...dice(6, 4, 5, 2));
  await dialog.locator("[type=submit]").click();
  await expect(cardOf(gm).locator(".fl-verdict")).toContainText("19");
  await settled(gm);

  await beginFight(gm, ["Nara", "Cão da Fenda", "Iolanda", "Catador de Ossos", "Juca Corisco", "Seu Aparício"]);
  await gm.dice.load(...dice(6, 4, 3, 2), [8, 5]);
  await attack(gm, "Cão da Fenda", "Nara");
  await shoot(gm, "rift-attack", lastMessage(gm));
  await gm.dice.load(...dice(6, 6, 5, 4));
  await press(cardOf(gm), inLanguage("Esquivar", "Dodge"));
  await dialog.locator("[type=submit]").click();
  await expectFolded(gm);

  await gm.dice.load(...dice(6, 6, 5, 4), [10, 7], ...dice(6, 3, 4, 1));
  await attack(gm, "Nara", "Cão da Fenda", "Marreta de demolição");
  await expectFolded(gm);
  await select(gm, "Nara");
  await gm.canvas.frames();
  await shoot(gm, "rift-table");

  await gm.closeWindow(sheet);
  await gm.combat.end();
  await gm.evaluate(
    async (name) => {
      await game.system.api.conditions.createCounter({ name, die: 10 });
      await game.system.api.clocks.openPanel();
    },
    inLanguage("Incêndio", "Blaze"),
  );
  await shoot(gm, "clock-panel", gm.window(inLanguage("Relógios e contadores", "Clocks and counters")));

  await gm.evaluate(
    async (purpose) => {
      const asked = ["Nara", "Iolanda"].map((name) => game.actors.getName(name));
      await game.system.api.tests.request(asked, ["impeto", "graca"], { purpose, skipDialog: true });
    },
    inLanguage("Saltar o abismo", "Leap the chasm"),
  );
  await gm.dice.load(...dice(6, 6, 4, 3));
  const roll = cardOf(gm).getByRole("button", { name: inLanguage("Rolar", "Roll") });
  await roll.first().click({ modifiers: ["Shift"] });
  await expect(cardOf(gm)).toContainText(inLanguage("1 de 2", "1 of 2"));
  await shoot(gm, "request", lastMessage(gm));
});

import { readFile } from "node:fs/promises";
import { AUTOMATIC_PLAY } from "../manual-play.ts";
import { expect, test } from "./driver/index.ts";
import { begin } from "./fight.ts";

test.use({ world: "empty", settings: AUTOMATIC_PLAY });

const showPage = async (window, page) => {
  await window.locator(`[data-page=${page}]`).click();
  await expect(window.locator(`[data-page=${page}]`)).toHaveAttribute("aria-current", "true");
};

/** The GM plays both sides with seeded dice, each with its attacks in turn, until one side is down or time is up. */
function playFight(gm, rounds) {
  return gm.evaluate(async (rounds) => {
    let seed = 7;
    CONFIG.Dice.randomUniform = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const { combat: api } = game.system.api;
    const { combat } = game;
    const rest = async () => {
      do await new Promise((resolve) => setTimeout(resolve, 60));
      while (game.messages.some(({ system }) => system.status === "pending"));
    };
    const party = new Set(combat.turns.slice(0, 2).map(({ actor }) => actor));
    const side = (isParty) =>
      combat.turns.filter(({ actor }) => actor.system.vida.value > 0 && party.has(actor) === isParty);
    for (let round = 0; round < rounds && side(true).length && side(false).length; round++) {
      for (const { actor } of combat.turns) {
        const [target] = side(!party.has(actor));
        if (!target || actor.system.vida.value === 0) continue;
        game.user.targets.clear();
        game.user.targets.add({ document: target.token });
        const attacks = actor.items.filter(({ system }) => system.ability?.attack && !system.ability.uses).slice(0, 2);
        const item = attacks[round % attacks.length];
        await (item ? api.use(item, { skipDialog: true }) : api.attack(actor, { skipDialog: true }));
        game.user.targets.clear();
        await rest();
        await rest();
      }
      await combat.nextRound();
      await rest();
    }
  }, rounds);
}

/** The players own their characters only for the recap, so that until then the GM's tab reacts for everyone. */
async function arrange(gm, played, party, foes) {
  await begin(gm, played);
  for (const name of party) await gm.setup.importFromPack(`${played}-characters`, name);
  for (const name of foes) await gm.setup.importFromPack(played === "rift" ? "rift-creatures" : "lua-opponents", name);
  for (const [row, name] of party.entries()) await gm.setup.placeToken(name, [4, 2 + row], { disposition: 1 });
  for (const [row, name] of foes.entries()) await gm.setup.placeToken(name, [5, 2 + row]);
  await gm.setup.startCombat([...party, ...foes]);
}

async function endFight(gm) {
  await gm.evaluate(async () => {
    const player = game.users.find(({ isGM }) => !isGM);
    for (const { actor } of game.combat.turns.slice(0, 2)) await actor.update({ ownership: { [player.id]: 3 } });
    await game.combat.delete();
  });
}

async function exported(gm, report, format) {
  const button = report.locator(`[data-action=export${format}]`);
  const [download] = await Promise.all([gm.page.waitForEvent("download"), button.click()]);
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  return readFile(await download.path(), "utf8");
}

test("Dungeon Rift: the recap, the report, a replay from the draft and the exports", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, "rift", ["Nara", "Juca Corisco"], ["Rato de Vidro", "Morcego de Eco"]);
  await playFight(gm, 20);
  await endFight(gm);
  await gm.evaluate(async () => {
    const { tests, clocks } = game.system.api;
    for (let roll = 0; roll < 14; roll++) {
      await tests.roll(game.actors.getName("Nara"), ["astucia", "graca"], { skipDialog: true });
    }
    await clocks.fill(await clocks.create({ name: "=Alarme", size: 4 }), 4);
  });
  const player = await table.join("player1", { theme: "light" });
  const recap = (seat) => seat.page.locator("#chat [data-card=recap]");
  await expect(recap(player)).toContainText(/Nara.*Maior golpe/s);
  await expect(recap(player).getByRole("button")).toHaveCount(0);
  await player.screenshot("playtest-recap", recap(player));

  await recap(gm).getByRole("button", { name: "Relatório de playtest" }).click();
  const report = gm.page.locator("#fl-playtest");
  await expect(report.locator(".fl-findings")).toContainText("Uma luta é pouco para julgar uma regra.");
  await report.locator("[name=scope]").selectOption("campaign");
  await expect(report.locator(".fl-findings")).toContainText("Um relógio se completou: =Alarme.");
  for (const page of ["summary", "dice", "fights", "characters", "abilities", "durations"]) {
    await showPage(report, page);
    expect(await report.innerHTML()).not.toMatch(/NaN|undefined|FL\./);
    await gm.screenshot(`playtest-${page}`, report);
  }
  expect(await exported(gm, report, "Csv")).toContain(";'=Alarme;");
  expect(JSON.parse(await exported(gm, report, "Json")).format).toBe("fratura-e-lua/playtest");
  await gm.closeWindow(report);

  await gm.evaluate(() => game.system.api.houseRules.open());
  const rules = gm.page.locator("#fl-house-rules");
  for (const [path, value] of Object.entries({ "rift.creature.base": "12", "rift.failureLimit": "5" })) {
    await rules.getByRole("searchbox").fill(path);
    await rules.locator(`[name="${path}"]`).fill(value);
  }
  await gm.screenshot("playtest-editor", rules);
  await rules.locator("[data-tool=replay]").click();
  await expect(report.locator(".fl-findings")).toContainText(/Com as mesmas faces, [1-9]\d* de \d+ rolagens/);
  await expect(report.locator(".fl-findings")).toContainText(/Na luta, simulada de novo.*Fora da repetição/s);
  await gm.screenshot("playtest-replay", report);
  await gm.expectAccessible(report, { bothThemes: true });

  await report.locator("[data-action=clear]").click();
  await gm.page.locator("dialog [data-action=yes]").click();
  await expect(report.locator(".fl-empty")).toContainText("Nada foi registrado ainda.");
});

test("A Dança da Lua: Energia by technique, and play that goes on while the report is open", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  await arrange(gm, "lua", ["Jacira", "Tião Coruja"], ["Lobisomem"]);
  await playFight(gm, 4);
  await endFight(gm);
  await expect(gm.page.locator("#chat [data-card=recap]")).toBeVisible();
  await gm.evaluate(() => game.system.api.playtest.open());
  const report = gm.page.locator("#fl-playtest");
  await showPage(report, "abilities");
  await expect(report).toContainText(/Dano por Energia.*Nunca usadas/s);
  await gm.screenshot("playtest-lua-abilities", report);
  await showPage(report, "fights");
  await expect(report.locator("tbody").first()).toContainText("de vitórias");
  await gm.screenshot("playtest-lua-fights", report);
  expect(await exported(gm, report, "Csv")).toContain("combatant;");

  await showPage(report, "summary");
  const rolls = report.locator(".fl-playtest-figures dd").nth(2);
  const before = Number(await rolls.innerText());
  await gm.evaluate(async () => {
    await game.system.api.tests.roll(game.actors.getName("Tião Coruja"), "luta", { difficulty: 15, skipDialog: true });
  });
  await report.locator("[data-action=refresh]").click();
  await expect(rolls).toHaveText(String(before + 1));
});

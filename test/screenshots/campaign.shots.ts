import { expect, test } from "../e2e/driver/index.ts";
import { settled } from "../e2e/fight.ts";
import { afflict } from "../e2e/turn-steps.ts";
import { arrive, inLanguage, lastMessage, packName, resize, seedDice, shoot } from "./studio.ts";

test.use({ world: "empty", settings: {} });

/** Runs in the page. The party attacks one creature at a time, and the creatures spread out, until one side is down. */
async function playFight() {
  const { combat } = game;
  const api = game.system.api.combat;
  const idle = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (game.messages.some(({ system }) => system.status === "pending"));
  };
  const standing = (type) => combat.turns.filter(({ actor }) => actor.type === type && actor.system.vida.value > 0);
  while (standing("riftCharacter").length && standing("riftCreature").length) {
    for (const [place, { actor }] of combat.turns.entries()) {
      const isCharacter = actor.type === "riftCharacter";
      const enemies = standing(isCharacter ? "riftCreature" : "riftCharacter");
      const target = enemies[isCharacter ? 0 : place % enemies.length];
      if (!target || actor.system.vida.value === 0) continue;
      game.user.targets.add({ document: target.token });
      const weapon = actor.items.find(({ system }) => system.kind === "weapon");
      await (weapon ? api.use(weapon, { skipDialog: true }) : api.attack(actor, { skipDialog: true }));
      game.user.targets.clear();
      await idle();
      await idle();
    }
    await combat.nextRound();
    await idle();
  }
  await combat.delete();
}

test("the ready Fratura, from its sheet to the report", async ({ table }) => {
  const { gm, welcome } = await arrive(table, { canvas: false });
  await seedDice(gm);
  await welcome.locator("[data-action=startAdventure]").click();
  const fratura = gm.page.locator(".fl-fratura");
  await fratura.locator(".fl-tab[data-tab=scenes]").click();
  await expect(fratura.locator(".fl-forecast-line strong")).toHaveCount(3, { timeout: 60_000 });
  await shoot(gm, "fratura", fratura);
  await gm.closeWindow(fratura);

  await gm.evaluate(async (name) => {
    const { api } = game.system;
    for (const member of api.party.members()) await member.setFlag(game.system.id, "usualReaction", "best");
    await api.fraturas.startFight(game.actors.getName(name), 2);
    await api.forecast.open({ from: "tracker" });
  }, packName("A Estação de Vidro"));
  const forecast = gm.page.locator("#fl-forecast");
  await expect(forecast.locator(".fl-forecast-fallers")).toContainText(inLanguage("simulad", "simulated fights"), {
    timeout: 60_000,
  });
  await resize(forecast, 620);
  await shoot(gm, "forecast", forecast);
  await gm.closeWindow(forecast);

  await gm.evaluate(playFight);
  await expect(gm.page.locator("#chat [data-card=recap]")).toBeVisible();
  await gm.evaluate(() => game.system.api.playtest.open());
  const report = gm.page.locator("#fl-playtest");
  await expect(report.locator(".fl-findings")).toBeVisible();
  await resize(report, 830);
  await shoot(gm, "playtest", report);
  await gm.closeWindow(report);

  await afflict(gm, "Nara", { name: inLanguage("Veneno", "Poison"), duration: { type: "counter", die: 6 } });
  await gm.evaluate(() => game.system.api.party.open().then(Boolean));
  const party = gm.page.locator(".fl-party");
  await expect(party.locator(".fl-member")).toHaveCount(4);
  await shoot(gm, "party", party);
  await gm.closeWindow(party);

  await gm.evaluate(
    (name) => game.system.api.fraturas.close(game.actors.getName(name), { skipDialog: true }).then(Boolean),
    packName("A Estação de Vidro"),
  );
  await expect(lastMessage(gm).locator("[data-card=reward]")).toBeVisible();
  await settled(gm);
  await shoot(gm, "reward", lastMessage(gm));

  const id = await gm.evaluate(
    async ([pack, boss, ability]) => {
      const entries = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
      const actor = await Actor.create(game.actors.fromCompendium(entries.find(({ name }) => name === boss)));
      return (await actor.items.getName(ability).sheet.render({ force: true })).id;
    },
    [inLanguage("rift-creatures", "rift-creatures-en"), packName("Mãe do Ninho"), packName("Chuva de Cacos")],
  );
  await shoot(gm, "ability", gm.page.locator(`[id="${id}"]`));
});

import { expect, test } from "./driver/index.ts";
import { beats, cast, keepAtHand, lookAtMap, rollInitiative, sheetAt, turnOrder } from "./evening.ts";
import { begin, dice, expectState, press } from "./fight.ts";
import { tab } from "./lua-sheets.ts";
import { cardOf, d20, d6, dialogOf, SHIFT } from "./tests-cast.ts";

test.use({ world: "empty" });

const [DANDARA, WOLF, GHOST] = ["Dandara Ferraz", "Lobo de Névoa", "Alma Penada"];
const d4 = (...faces) => dice(4, ...faces);

/** Dandara comes to the fight already wounded. Returns the tokens. */
async function prepare(gm) {
  await begin(gm, "lua");
  const wounded = { owner: "player1", system: { vida: { value: 20 } } };
  return [
    ...(await cast(gm, "lua-characters", DANDARA, [[5, 5]], wounded)),
    ...(await cast(gm, "lua-characters", "Jacira", [[4, 6]], { owner: "player2" })),
    ...(await cast(gm, "lua-opponents", WOLF, [[6, 5]])),
    ...(await cast(gm, "lua-opponents", GHOST, [[8, 7]])),
  ];
}

async function techniquesAt(seat, token) {
  const sheet = await sheetAt(seat, token);
  const hasTab = await sheet.locator(".fl-tab[data-tab=luaTechniques]").count();
  if (hasTab) await tab(sheet, "luaTechniques");
  return sheet;
}

test("an evening of A Dança da Lua: a fight, a rescue on the third turn and a death on the fourth @v13", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm", { canvas: true });
  const fighters = await prepare(gm);
  const dandara = await table.join("player1", { canvas: true });
  const jacira = await table.join("player2", { theme: "light" });
  await lookAtMap(gm, dandara);
  const beat = beats("lua", gm, dandara, jacira);
  const attack = (seat) => cardOf(seat, "luaTechnique");

  async function opponentUses(name, technique) {
    await gm.canvas.target(DANDARA);
    const sheet = await techniquesAt(gm, name);
    await press(sheet, new RegExp(`^${technique}`));
    await expect(attack(dandara).locator(".fl-choices").first()).toBeVisible();
    await gm.closeWindow(sheet);
  }

  /** Passes whole rounds, each of which starts one of Dandara's turns. */
  async function letTurnsPass(...counts) {
    for (const dyingTurns of counts) {
      await gm.combat.nextRound();
      await expectState(jacira, DANDARA, { vida: 0, dyingTurns, dead: false, defeated: false });
    }
  }

  await beat("L21 L26: initiative, and Dandara catches her breath", async () => {
    await rollInitiative(gm, fighters, d20(18, 14, 9, 3));
    expect(await turnOrder(gm)).toEqual([DANDARA, "Jacira", WOLF, GHOST]);
    await gm.dice.load(...d6(1, 2));
    await gm.combat.begin();
    await expectState(dandara, DANDARA, { vida: 23 });
    await keepAtHand(dandara, await techniquesAt(dandara, DANDARA), "Corte Crescente", 1);
  });

  await beat("L22: she misses the wolf, and still pays", async () => {
    await dandara.closeWindow(dandara.window(DANDARA));
    await dandara.canvas.target(WOLF);
    await dandara.dice.load(...d20(3, 9, 6), ...d4(2, 1, 1, 1));
    await dandara.hotbar.slot(1).click();
    await attack(gm).getByRole("button", { name: "Reflexos" }).click(SHIFT);
    await dialogOf(gm).getByLabel("Modificador").fill("2");
    await gm.dice.load(...d20(4, 11, 7));
    await press(dialogOf(gm), "Rolar");
    await expect(attack(dandara).locator(".fl-verdict")).toHaveText(/Errou\s*14\s*contra 16/);
    await expect(attack(dandara).locator(".fl-verdict")).toHaveAttribute("data-tone", "bad");
    await expect(attack(dandara)).toContainText("Arma (3d4), dados: 1, 1, 1");
    await expectState(gm, DANDARA, { energia: 98 });
    await expectState(gm, WOLF, { vida: 40 });
  });

  await beat("L17 L23: Jacira hits the ghost, with a modifier and a condition", async () => {
    await gm.combat.nextTurn();
    const sheet = await jacira.sidebar.openSheet("Jacira");
    await tab(sheet, "luaTechniques");
    await sheet.getByRole("button", { name: /^Dose Errada/ }).click(SHIFT);
    await dialogOf(jacira).getByRole("checkbox", { name: GHOST }).check();
    await press(dialogOf(jacira), "Atacar");
    await dialogOf(jacira).getByLabel("Modificador").fill("-2");
    await jacira.dice.load(...d20(5, 14, 2), ...d4(1, 2, 3, 1, 2, 3));
    await press(dialogOf(jacira), "Rolar");
    await expect(attack(jacira)).toContainText("Dose Errada");
    await gm.dice.load(...d20(6, 8), ...d4(2));
    await press(attack(gm), "Reflexos");
    await expect(attack(jacira).locator(".fl-verdict")).toHaveText(/Acertou\s*18\s*contra 12/);
    await expect(attack(jacira).locator(".fl-verdict")).toHaveAttribute("data-tone", "good");
    await press(attack(jacira), "Aplicar");
    await expectState(gm, GHOST, { vida: 20, conditions: ["Febril"] });
  });

  await beat("L25: the wolf bites, and Dandara may strike back", async () => {
    await jacira.closeWindow(jacira.window("Jacira"));
    await gm.combat.nextTurn();
    await gm.dice.load(...d20(7, 12), ...d4(2, 3));
    await opponentUses(WOLF, "Mordida");
    await attack(dandara).getByText("Ataque contra ataque").click();
  });

  await beat("L25: she wins the clash, and the wolf dies", async () => {
    await dandara.dice.load(...d20(17, 4, 9), ...d4(3, 3, 2, 4, 2, 2, 3));
    await press(attack(dandara), "Racha-Escudo");
    await expect(attack(gm).locator(".fl-verdict")).toHaveText(/Revidado\s*20\s*contra 42/);
    // 42 and half again, 7 for the Montante, less 10 of Defesa Total.
    await expect(attack(gm).locator(".fl-amount strong")).toHaveText("60");
    await press(attack(dandara), "Aplicar");
    await expectState(jacira, WOLF, { vida: 0, dead: true, defeated: true });
    await expectState(jacira, DANDARA, { vida: 23, energia: 90 });
  });

  await beat("L7 L22: the ghost whispers, and only Vontade can answer", async () => {
    await gm.dice.load(...d6(4));
    await gm.combat.nextTurn();
    await expect(cardOf(gm, "turn")).toContainText("Segue em Ct6");
    await gm.dice.load(...d20(16, 10), ...d4(4, 3, 4, 3));
    await opponentUses(GHOST, "Sussurro da Cova");
    await expect(attack(dandara).locator("[data-button=defend]")).toHaveText([/Vontade/, /passiva/]);
  });

  await beat("L27: Dandara falls", async () => {
    await dandara.dice.load(...d20(8));
    await press(attack(dandara), "Vontade");
    await expect(attack(dandara).locator(".fl-verdict")).toHaveText(/Acertou\s*21\s*contra 9/);
    await expect(attack(dandara).locator(".fl-verdict")).toHaveAttribute("data-tone", "bad");
    await expect(attack(dandara).locator(".fl-amount strong")).toHaveText("28");
    await press(attack(gm), "Aplicar");
    await expectState(jacira, DANDARA, { vida: 0, dyingTurns: 0, dead: false, defeated: false });
    await expect(cardOf(jacira, "dyingOrder")).toContainText("Morrendo");
  });

  await beat("L27: her third turn is the last chance", async () => {
    await letTurnsPass(1, 2, 3);
    const offers = (seat) => seat.page.locator("#chat .fl-card:has([data-button=rescue])");
    await expect(offers(jacira)).toHaveText([/Caiu a 0 de Vida/, /rodada 4.*Última chance/s]);
    await expect(offers(dandara)).toHaveCount(0);
    await jacira.sidebar.open("combat");
    await expect(jacira.page.locator("#combat .fl-dying-segments .is-filled")).toHaveCount(3);
  });

  await beat("L28: Jacira rescues her from the tracker, out of turn", async () => {
    await press(jacira.page.locator("#combat"), "Resgatar");
    await jacira.dice.load(...d20(4, 12, 7));
    await press(dialogOf(jacira), "Rolar");
    await expectState(dandara, DANDARA, { vida: 1, dyingTurns: 0 });
    await jacira.chat.open();
    await expect(cardOf(jacira, "rescue")).toContainText("Dandara Ferraz volta com 1 de Vida");
  });

  await beat("L28: she falls again, and this time the rescue fails", async () => {
    await gm.dice.load(...d20(15, 2), ...d4(4));
    await opponentUses(GHOST, "Toque Gelado");
    await press(attack(dandara), "Defesa passiva");
    await press(attack(dandara), "Aplicar");
    await expectState(jacira, DANDARA, { vida: 0 });
    await letTurnsPass(1, 2, 3);
    await jacira.dice.load(...d20(1, 2, 3));
    await jacira.page.locator("#chat [data-button=rescue]").last().click(SHIFT);
    await expect(cardOf(gm, "rescue").locator(".fl-verdict")).toHaveText(/Falha\s*10\s*contra 15/);
  });

  await beat("L27: the fourth turn kills", async () => {
    await gm.combat.nextRound();
    await expectState(dandara, DANDARA, { vida: 0, dead: true, defeated: true });
    for (const { page } of [jacira, gm]) {
      await expect(page.locator("#chat .fl-dying").last()).toContainText("Morreu");
      await expect(page.getByRole("button", { name: "Resgatar" })).toHaveCount(0);
    }
  });

  for (const seat of [gm, dandara, jacira]) {
    expect(await seat.dice.unused()).toBe(0);
    expect((await seat.notifications()).filter(({ type }) => ["warning", "error"].includes(type))).toEqual([]);
  }
});

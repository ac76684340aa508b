import { expect, test } from "./driver/index.ts";
import { d6 } from "./tests-cast.ts";

async function startTest(seat, first, second) {
  const sheet = await seat.sidebar.openSheet("Nara");
  await sheet.locator(`[data-attribute=${first}]`).click();
  await sheet.locator(`[data-attribute=${second}]`).click();
  return seat.page.locator(".fl-roll");
}

test("R4: Nara forces the door, with her odds shown first, and both seats get the card", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  const player = await table.join("player1");
  const dialog = await startTest(player, "impeto", "graca");
  await dialog.getByLabel("Dois anos de doca").check();
  await dialog.getByLabel("Dificuldade").fill("18");
  await expect(dialog.locator(".fl-odds")).toContainText("63,9%");
  await player.screenshot("rift-test-dialog");
  await player.dice.load(...d6(4, 5, 2));
  await dialog.getByRole("button", { name: "Rolar 3d6 +8" }).click();

  await expect(player.chat.last.locator(".fl-verdict")).toHaveText(/Sucesso\s*19\s*contra 18/);
  await expect(gm.chat.last.locator(".fl-verdict")).toHaveText(/Success\s*19\s*vs 18/);
  await expect(player.chat.last.locator(".fl-sum > div")).toHaveText([
    "Dados11",
    "Ímpeto+4",
    "Graça+2",
    "Dois anos de doca+2",
  ]);
  await gm.sidebar.openSheet("Cão da Fenda");
  await gm.sidebar.open("chat");
  await gm.screenshot("rift-test-card");

  await table.restart();
  await expect(player.chat.last.locator(".fl-verdict")).toContainText("Sucesso");
});

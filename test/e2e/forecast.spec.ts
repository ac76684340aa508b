import { expect, test } from "./driver/index.ts";

test("the GM forecasts from the tracker, the selection and a list, and asks how many @v13", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true, lang: "en" });
  const player = await table.join("player1");
  await gm.setup.placeToken("Nara", [1, 1]);
  await gm.setup.placeToken("Cão da Fenda", [2, 1]);
  await gm.setup.startCombat(["Nara", "Cão da Fenda"], { begin: false });
  for (const seat of [gm, player]) await seat.sidebar.open("combat");
  const inTracker = gm.page.locator(".fl-forecast-button");
  await expect(inTracker).toContainText(/% wins/);
  await expect(player.page.locator(".combat-tracker li")).toHaveCount(2);
  await expect(player.page.locator(".fl-forecast-button")).toHaveCount(0);

  await inTracker.getByRole("button").click();
  const forecast = gm.page.locator("#fl-forecast");
  const wins = async () => {
    await expect(forecast.locator(".fl-forecast-fallers")).toContainText("simulated fights");
    return parseInt((await forecast.locator("[data-figure=wins] strong").innerText()).replace(/[<>]/, ""));
  };
  const before = await wins();
  await expect(forecast.locator("[data-team=party] .fl-row")).toHaveText([/Nara.*falls/s]);
  await gm.screenshot("forecast-tracker");
  await gm.evaluate(() => game.actors.getName("Nara").update({ "system.vida.value": 1 }));
  await expect.poll(wins).toBeLessThan(before);
  await forecast.getByLabel("Everyone starts rested").check();
  await expect.poll(wins).toBe(before);

  await forecast.getByRole("radio", { name: "Selected tokens" }).check();
  await expect(forecast).toContainText("Select the opponents' tokens");
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name.startsWith("Cão da Fenda")).control());
  await expect(forecast.locator("[data-team=foes] .fl-row")).toHaveCount(1);

  await (await gm.sidebar.entry("Cão da Fenda")).dragTo(forecast.locator("[data-team=foes]"));
  await expect(forecast.getByRole("radio", { name: "My list" })).toBeChecked();
  await expect(forecast.locator("[data-team=foes] .fl-row")).toHaveCount(2);
  await forecast.locator("[data-action=howMany]").first().click();
  await expect(forecast.locator(".fl-forecast-count h3")).toContainText(/\d+ × Cão da Fenda/);
  const answer = forecast.locator(".is-answer");
  const [, count, verdict] = /Use (\d+): (\w+)/.exec(await answer.getAttribute("aria-label"));
  await answer.click();
  await expect(forecast.getByLabel("Number of")).toHaveValue(count);
  await wins();
  await expect(forecast.locator(".fl-name")).toHaveText(verdict);
  await gm.screenshot("forecast-count", forecast);
  await gm.expectAccessible(forecast);
  expect(await gm.evaluate(() => game.combat.combatants.size)).toBe(2);
});

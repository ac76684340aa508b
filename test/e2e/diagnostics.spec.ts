import { expect, test } from "./driver/index.ts";

const statuses = async (gm) =>
  (await gm.evaluate(() => game.system.api.diagnostics.run())).flatMap(({ id, status }) =>
    status === "pass" ? [] : `${id} ${status}`,
  );

test("Check this Foundry passes, shows a player nothing, and puts the GM's view back @v13", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en", canvas: true });
  const player = await table.join("player1");
  await player.sidebar.open("actors");
  const [playersPage, viewed] = [
    await player.page.locator("body").innerText(),
    await gm.evaluate(() => canvas.scene.id),
  ];
  await player.evaluate(() => {
    window.shown = false;
    const look = () => (window.shown ||= document.body.textContent.includes("Check this Foundry"));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });

  await gm.evaluate(() => void new (game.settings.menus.get(`${game.system.id}.diagnostics`).type)().render(true));
  const checks = gm.window("Check this Foundry");
  await expect(checks.getByRole("status")).toHaveText("No check failed.", { timeout: 60_000 });
  await expect(checks.getByText("Passed")).toHaveCount(12);
  const report = await checks.getByLabel("Report").inputValue();
  expect(report).toMatch(/Foundry VTT 1[34]\.\d+\n[^]*\npass workers$/);
  expect(report).not.toMatch(/Mestre|Jogador|localhost|127\.0/);
  await checks.getByRole("button", { name: "Copy the report" }).click();
  await expect(gm.page.locator("#notifications")).toContainText("The report is copied");
  await gm.expectAccessible(checks);
  await gm.screenshot("diagnostics");

  expect(await gm.evaluate(() => [canvas.scene.id, ui.sidebar.tabGroups.primary])).toEqual([viewed, "chat"]);
  expect(await player.evaluate(() => window.shown)).toBe(false);
  expect(await player.page.locator("body").innerText()).toBe(playersPage);
});

test("the checks of the canvas, the sidebar and workers can fail", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.evaluate(() => {
    Hooks.on("refreshToken", (token) => (token.mesh.visible = true));
    ui.chat.notify = () => {};
    const { Worker } = window;
    window.Worker = function () {
      return new Worker("data:text/javascript,throw 0");
    };
  });
  expect(await statuses(gm)).toEqual(["clockToken fail", "floatingCards fail", "workers fail"]);
  await gm.leave();
  expect(await statuses(await table.join("gm2"))).toEqual(["clockToken skipped"]);
});

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "./driver/index.ts";
import { test } from "./probe/index.ts";

/** Opens a form drawn from this template as `globalThis.app`. What it submits goes to `probe.log`. */
async function openForm(seat, template) {
  await writeFile(join(seat.table.host.systemDir, "form.hbs"), template);
  await seat.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class ProbeForm extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { main: { template: "systems/probe/form.hbs" } };
      static DEFAULT_OPTIONS = {
        id: "probe-form",
        tag: "form",
        form: { handler: (_event, _form, data) => probe.log.push(data.object) },
      };
    }
    await (globalThis.app = new ProbeForm()).render({ force: true });
  });
  return seat.page.locator("#probe-form");
}

test("a form types its values, and a redraw keeps the focus but not what was typed @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await openForm(
    gm,
    `<div><input name="text" value="old"><input name="count" type="number" value="3"><input name="none" type="number">
    <input name="on" type="checkbox"><input name="off" value="x" disabled></div>`,
  );
  await gm.evaluate(() => app.submit());
  expect(await gm.evaluate(() => probe.log)).toEqual([{ text: "old", count: 3, none: null, on: false }]);

  const text = form.locator("[name=text]");
  await text.fill("new");
  await gm.evaluate(async () => void (await app.render()));
  await expect(text).toBeFocused();
  await expect(text).toHaveValue("old");
  await expect(gm.evaluate(() => new app.constructor().render(true))).rejects.toThrow(/already open/);

  await gm.page.keyboard.press("Escape");
  expect(await gm.evaluate(() => app.rendered), "a field keeps Escape to itself").toBe(true);
  await text.blur();
  await gm.page.keyboard.press("Escape");
  await expect(form).toHaveCount(0);
});

test("a part with two roots is refused", async ({ table }) => {
  await expect(openForm(await table.join("gm"), "<p></p><p></p>")).rejects.toThrow(/exactly one root/);
});

test("the chat hides private rolls, settles inline rolls once and draws in batches @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en" });
  await gm.chat.type("<b>x</b> [[1d1000]]");
  await expect(player.chat.last).toContainText("<b>x</b>");
  await expect(player.chat.last.locator(".inline-roll")).toHaveText(
    await gm.chat.last.locator(".inline-roll").innerText(),
  );

  await gm.page.locator("#roll-privacy [data-mode^=gm]").click();
  await gm.chat.type("/r 40 + 2");
  await expect(gm.chat.last.locator(".dice-total")).toHaveText("42");
  await expect(player.chat.last.locator(".dice-total")).toHaveText("?");

  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 110 }, (_, index) => ({ content: `line ${index}` })));
  });
  await player.reload();
  await expect(player.chat.messages).toHaveCount(100);
  await expect(player.chat.last).toBeInViewport();
  await player.chat.messages.first().scrollIntoViewIfNeeded();
  await expect(player.chat.messages).toHaveCount(112);
});

test("a GM creates an actor and shares it, and every tab is accessible in both themes", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  const player = await table.join("player1", { theme: "light" });
  await gm.sidebar.open("actors");
  await gm.page.getByRole("button", { name: "Create Actor" }).click();
  await gm.page.getByLabel("Name").fill("Água");
  await gm.page.keyboard.press("Enter");
  await expect(gm.window("Figure: Água")).toBeVisible();
  const entry = await player.sidebar.entry("Água");
  await expect(entry).toHaveCount(0);

  await gm.page.getByRole("button", { name: "Ownership of Água" }).click();
  await gm.page.getByLabel("Jogador 1").selectOption("Observer");
  await gm.page.getByRole("button", { name: "Save" }).click();
  await expect(entry).toBeVisible();

  for (const seat of [gm, player]) {
    for (const tab of await seat.page.locator("#sidebar-tabs button").all()) {
      await tab.click();
      await seat.expectAccessible(seat.page.locator("#sidebar"));
    }
  }
});

test("the join page seats a user, and the table says what it is and when its server is gone", async ({ table }) => {
  const { page } = await table.join("gm");
  await page.goto(new URL("?lang=en", page.url()).href);
  await page.getByLabel("Jogador 2").check();
  await page.getByLabel("v13").check();
  await page.getByRole("button", { name: "Join the table" }).click();
  await expect(page.locator("#table-notice")).toContainText(/not Foundry.*Jogador 2 · emulating v13/);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  await table.host.restart();
  await expect(page.locator("#server-gone")).toBeVisible();
});

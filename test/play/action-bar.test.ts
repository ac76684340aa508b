import { technique, update } from "./fight.ts";
import { expect, test } from "./harness/index.ts";

test("the bar is drawn again only for what it shows, though a tooltip rolls dice", async ({ table }) => {
  await table.start("lua");
  const items = [technique("Cut", { description: "<p>Bleeds for [[1d100]] turns</p>" })];
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc" });
  const { window } = await table.join("player1");
  const tooltip = () => window.document.querySelector("#fl-action-bar .fl-move")?.dataset.tooltipHtml;
  await expect.poll(tooltip).toContain("Bleeds for");
  let renders = 0;
  window.Hooks.on("renderActionBar", () => renders++);

  for (const value of [90, 80, 70]) await update(table, wolf, { vida: { value } });
  await ilka.actor.items.getName("Cut").update({ "system.description": "<p>Burns</p>" });
  await expect.poll(tooltip).toContain("Burns");
  expect(renders).toBe(1);
});

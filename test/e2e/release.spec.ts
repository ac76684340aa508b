import { unzipSync } from "fflate";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, write } from "../../tools/build/project.ts";
import { writeRelease } from "../../tools/build/release.ts";
import { expect, test as base } from "./driver/index.ts";

const test = base.extend({
  systemDir: async ({ generation }, use) => {
    const folder = await mkdtemp(join(tmpdir(), `fratura-e-lua-test-${generation}-`));
    writeRelease(DIST, folder);
    const files = unzipSync(await readFile(join(folder, "fratura-e-lua.zip")));
    for (const [path, content] of Object.entries(files)) write(join(folder, "unzipped", path), content);
    await use(join(folder, "unzipped"));
    await rm(folder, { recursive: true });
  },
});

test.use({ world: "empty" });

for (const [played, character, roll] of [
  ["rift", "Nara", "[data-action=rollTrait]"],
  ["lua", "Jacira", "[data-roll=magia]"],
]) {
  test(`the unzipped release starts, sets up its example and rolls (${played}) [broken release] @v13`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await gm.page.locator(`.fl-game[data-game=${played}]`).click();
    await gm.page.locator("[data-action=startExample]").click();
    await expect(gm.page.locator(".fl-game")).toHaveCount(0);
    const sheet = await gm.sidebar.openSheet(character);
    await sheet
      .locator(roll)
      .first()
      .click({ modifiers: ["Shift"] });
    await gm.chat.last.locator(".fl-fold").click();
    await expect(gm.chat.last.locator(`[data-card=${played}Test] .fl-die`).first()).toBeVisible();
  });
}

import { expect, test } from "./driver/index.ts";
import { expectWarning } from "./tests-cast.ts";

const showPage = (window, page) => window.locator(`[data-page="${page}"]`).click();
const row = (lab, name) => lab.locator(".fl-estimates tr", { hasText: name }).first();

async function open(seat) {
  await seat.evaluate(() => game.system.api.lab.open());
  return seat.page.locator("#fl-lab");
}

async function draft(seat, lab, path, text) {
  await lab.locator("[data-action=openHouseRules]").click();
  const rules = seat.page.locator("#fl-house-rules");
  await rules.getByRole("searchbox").fill(path.split(".").slice(0, 2).join("."));
  await rules.locator(`[name="${path}"]`).fill(text);
  await seat.closeWindow(rules);
}

async function enlist(lab, team, label) {
  const side = lab.locator(`[data-team=${team}]`);
  await side.locator("select").selectOption({ label });
  await side.locator("[data-action=addFighter]").click();
  await expect(side.locator(".fl-row", { hasText: label })).toBeVisible();
}

test("R4, R23: exact studies and warnings, with the draft beside the saved rules", async ({ table }) => {
  const gm = await table.join("gm");
  const lab = await open(gm);
  const nara = lab.locator("tbody tr", { has: gm.page.getByRole("rowheader", { name: "8", exact: true }) });
  await expect(nara.locator("td").nth(3)).toHaveText("63,89%");
  await gm.screenshot("lab-success", lab);
  await draft(gm, lab, "rift.difficulties.6", "14");
  await expect(lab.locator("figcaption")).toHaveText([/Regras salvas/, /Rascunho/]);
  await expect(nara.locator("td").nth(3)).toHaveText(/63,89%.*95,83%/);
  await gm.screenshot("lab-draft", lab);
  await gm.expectAccessible(lab);

  for (const page of ["opposed", "reaction", "task", "riftDamage", "counters", "counterLength"]) {
    await showPage(lab, page);
    await expect(lab.locator(`[data-page=${page}]`)).toHaveAttribute("aria-current", "true");
    await expect(lab.locator("figure")).toHaveCount(1);
    expect(await lab.innerHTML()).not.toMatch(/NaN|undefined|FL\./);
  }
  await expect(lab.locator("tbody td:first-of-type")).toHaveText(["4", "10", "18", "28", "40"]);
  await gm.closeWindow(lab);
  await open(gm);
  await showPage(lab, "warnings");
  await expect(lab.locator(".fl-warning").first()).toContainText("5,4% contra 4,17%");
  await expect(lab.locator(".fl-warning").last()).toContainText("Só no rascunho: A Dificuldade");
});

test("R20: dropped and picked actors fight in a worker, by the seed, and can be stopped", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  const lab = await open(gm);
  await lab.evaluate((element) => foundry.applications.instances.get(element.id).setPosition({ left: 0 }));
  await showPage(lab, "fight");
  await (await gm.sidebar.entry("Nara")).dragTo(lab.locator("[data-team=party]"));
  await lab.getByRole("button", { name: "Simulate", exact: true }).click();
  await expectWarning(gm, "at least one fighter");
  const foes = lab.locator("[data-team=foes]");
  const packed = await foes.locator('option[value^="Compendium"]', { hasText: "Rift Hound" }).getAttribute("value");
  await foes.locator("select").selectOption(packed);
  await foes.getByRole("button", { name: "Add" }).click();
  await foes.getByLabel("Number of").fill("2");
  await lab.getByLabel("Round limit").fill("300");
  await lab.getByLabel("Fights", { exact: true }).fill("2000");
  const wins = async () => {
    await lab.locator("[data-action=simulate]").click();
    await expect.poll(() => gm.page.workers().length).toBeGreaterThan(0);
    await expect(lab.locator(".fl-results:not(.is-stale)")).toBeVisible();
    await expect(lab.locator("progress")).toBeHidden();
    return (await row(lab, "wins").locator("strong").allTextContents()).map(parseFloat);
  };
  const [before] = await wins();
  await expect(row(lab, "Rift Hound 2")).toBeVisible();

  await draft(gm, lab, "rift.creation.vida", "1000");
  await expect(lab.locator(".fl-run")).toContainText("Something has changed");
  const [saved, drafted] = await wins();
  expect(saved).toBe(before);
  expect(drafted).toBeGreaterThan(saved + 20);
  await gm.screenshot("lab-fight", lab);
  await gm.expectAccessible(lab);

  await gm.evaluate(async () => {
    const weapon = { name: "Canhão", type: "riftWeapon", system: { formula: "100" } };
    await game.actors.getName("Nara").createEmbeddedDocuments("Item", [weapon]);
  });
  await expect(lab.locator(".fl-run")).toContainText("Something has changed");
  expect((await wins())[0]).toBeGreaterThan(before + 10);

  await lab.getByLabel("Fights", { exact: true }).fill("3000000");
  await lab.locator("[data-action=simulate]").click();
  await expect.poll(() => lab.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await lab.getByRole("button", { name: "Cancel" }).click();
  await expect(lab.locator(".fl-run")).toContainText("cancelled");
  await expect.poll(() => gm.page.workers().length, { timeout: 15_000 }).toBe(0);
});

test("L14, L27: A Dança da Lua's fighters use their own techniques, and the tier ladder holds", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  const attack = (system) => ({ name: "Golpe", type: "technique", system: { dice: "1000", ...system } });
  await gm.setup.createActor({ name: "Algoz", type: "luaNpc", items: [attack({ cost: 10 })] });
  await gm.setup.createActor({ name: "Desarmado", type: "luaNpc", items: [attack({ weapon: "Montante" })] });
  const lab = await open(gm);
  await lab.getByLabel("Game").selectOption("lua");
  await gm.screenshot("lab-hit", lab);
  await draft(gm, lab, "lua.defesaBase", "25");
  await showPage(lab, "luaDamage");
  await expect(lab.locator("figure")).toHaveCount(2);
  await gm.screenshot("lab-damage", lab);

  await showPage(lab, "fight");
  await lab.locator("[data-action=simulate]").click();
  await expect(row(lab, "Warrior")).toBeVisible();
  await lab.locator(".fl-run").evaluate((element) => element.scrollIntoView());
  await gm.screenshot("lab-lua-fight", lab);
  await enlist(lab, "party", "Desarmado");
  await enlist(lab, "foes", "Algoz");
  await lab.locator("[data-action=simulate]").click();
  await expect(row(lab, "loses").locator("strong")).toHaveText(["100%", "100%"]);
  await expect(row(lab, "Deaths").locator("strong")).toHaveText(["1", "1"]);

  await showPage(lab, "ladder");
  await lab.locator("[data-action=simulate]").click();
  const chance = async (tier) => parseFloat(await row(lab, tier).locator("strong").first().textContent());
  expect(await chance("Ultimate")).toBeGreaterThan(60);
  await gm.screenshot("lab-ladder", lab);
  await gm.expectAccessible(lab);
});

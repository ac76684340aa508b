/** Every window of the system, and the way to each of its views. */
import { expect } from "../driver/index.ts";
import { inspect } from "./inspect.ts";
import { typed } from "./world.ts";

export const ACTORS = ["nara", "hound", "jacira", "werewolf", "party", "clock", "counter"];
export const ITEMS = [
  "trait",
  "riftWeapon",
  "riftAbility",
  "condition",
  "luaClass",
  "technique",
  "luaWeapon",
  "gear",
  "loot",
  "consumable",
];

const windowsOf = (seat) => seat.page.locator(".application:is(.fl, dialog)");

/** Returns the window that an action opens. */
async function opened(seat, action) {
  const before = await windowsOf(seat).count();
  await action();
  const id = await windowsOf(seat).nth(before).getAttribute("id");
  return seat.page.locator(`[id="${id}"]`);
}

export const sheetOf = (seat, key) =>
  opened(seat, () => seat.evaluate((key) => void cast[key].sheet.render(true), key));

export function closeAll(seat) {
  return seat.evaluate(async () => {
    for (const one of [...foundry.applications.instances.values()])
      if (one.hasFrame) await one.close({ animate: false });
  });
}

/** Works a switch by keyboard. The focus must outlast the redraw. */
async function switchTo(button, state) {
  await button.press("Enter");
  await expect(button).toHaveAttribute(state, "true");
  await expect(button).toBeFocused();
}

async function visitPages(seat, name, window) {
  const pages = await window.locator(".fl-tab, .fl-page").all();
  if (!pages.length) await inspect(seat, name, window);
  for (const [index, page] of pages.entries()) {
    await switchTo(page, (await page.getAttribute("data-tab")) ? "aria-pressed" : "aria-current");
    await inspect(seat, `${name}-${index}`, window);
  }
}

export async function visitSheet(seat, key) {
  const sheet = await sheetOf(seat, key);
  await visitPages(seat, `sheet-${key}`, sheet);
  const edit = sheet.locator("[data-action=toggleEditing][aria-pressed=false]");
  if (await edit.count()) {
    await switchTo(sheet.locator("[data-action=toggleEditing]"), "aria-pressed");
    await visitPages(seat, `sheet-${key}-editing`, sheet);
  }
  await closeAll(seat);
}

const choose = (value) => (window) => window.locator(`[type=radio][value=${value}]`).check({ force: true });
const chooseWarrior = (window) => window.locator("[value=Guerreiro], [value=Warrior]").check({ force: true });
const submit = (window) => window.locator(".fl-footer .is-primary").press("Enter");
const paste = (window) => {
  const rows = [`${typed("Lufada")}\tMago\tAtaque\tMagia\tForte\t8\t4d4`, `Raio\tMago\t${typed("Ataqe")}\t\t\t\t`];
  return window.locator("textarea").fill(["Nome\tClasse\tTipo\tPerícia\tTier\tCusto\tDados", ...rows].join("\n"));
};

const TECHNIQUE = "cast.tiao.items.find(({ system }) => system.kind === 'attack')";

/** Each is a macro, with `api`, `cast` and `purpose` in scope, and the steps that lead to its further views. */
const BY_MACRO = {
  "rift-test": ["api.tests.roll(cast.nara, undefined, { purpose })", choose("opposed")],
  "lua-test": ["api.tests.roll(cast.jacira, 'luta', { purpose })", choose("opposed")],
  "rift-request": ["api.tests.request([cast.nara], undefined, { purpose })", choose("extended"), choose("opposed")],
  "lua-request": ["api.tests.request([cast.jacira], 'luta', { purpose })", choose("opposed")],
  attack: ["api.combat.attack(cast.nara)"],
  healing: ["api.combat.heal(cast.nara)"],
  targets: [`api.combat.use(${TECHNIQUE})`, (window) => window.getByRole("checkbox").first().check()],
  technique: [`api.combat.use(${TECHNIQUE}, { ask: true, skipDialog: true })`],
  reward: ["api.inventory.reward({ title: purpose, items: [cast.loot], from: [cast.werewolf] })"],
  rest: ["api.combat.rest()"],
  area: ["api.combat.targetArea()"],
  scene: ["api.tests.openScene()"],
  panel: ["api.clocks.openPanel()"],
  "lua-creation": ["api.characters.create(cast.apprentice)", chooseWarrior, submit],
  "level-up": ["api.characters.levelUp(cast.jacira)"],
  "rank-up": ["api.advancement.take(cast.iolanda)"],
  designer: ["api.techniques.design(cast.jacira)"],
  kits: ["api.techniques.openKits()", paste],
  "house-rules": ["api.houseRules.open()"],
  rulebook: ["api.houseRules.read()"],
  forecast: [
    "api.forecast.open({ party: [cast.nara], opponents: [cast.hound, cast.werewolf] })",
    (window) => window.locator("[data-action=howMany]").click(),
  ],
  lab: ["api.lab.open()", (window) => window.locator("select").first().selectOption("lua")],
  playtest: [
    `api.tests.roll(cast.nara, ["impeto", "graca"], { skipDialog: true }); Hooks.once("updateJournalEntry", () => api.playtest.open())`,
  ],
  welcome: ["new (game.settings.menus.get(`${game.system.id}.welcome`).type)().render(true)"],
};

const BY_BUTTON = {
  "rift-creation": ["novice", "create"],
  "new-clock": [null, "newClock"],
  fill: ["stranger", "chooseClass"],
  axis: ["gear", "addAxis"],
};

export async function visitWindows(gm) {
  const carrier = await sheetOf(gm, "nara");
  await carrier.locator(".fl-tab[data-tab=inventory]").click();
  await visitDialog(gm, "hand-over", carrier.locator("[data-action=handOverCoins]"));
  await closeAll(gm);
  for (const [name, [macro, ...steps]] of Object.entries(BY_MACRO)) {
    const scope = `const { api } = game.system, purpose = ${JSON.stringify(typed("Arrombar a porta"))}`;
    const window = await opened(gm, () => gm.evaluate(`{ ${scope}; void ${macro} }`));
    await visitPages(gm, `window-${name}`, window);
    for (const [index, step] of steps.entries()) {
      const before = await window.innerText();
      await step(window);
      await expect.poll(() => window.innerText()).not.toBe(before);
      await visitPages(gm, `window-${name}-step${index + 1}`, window);
    }
    await closeAll(gm);
  }
  for (const [name, [key, action]] of Object.entries(BY_BUTTON)) {
    const from = await (key ? sheetOf(gm, key) : opened(gm, () => gm.evaluate("game.system.api.clocks.openPanel()")));
    await visitDialog(gm, name, from.locator(`[data-action=${action}]`).first());
    await closeAll(gm);
  }
}

/** Opens a dialog by keyboard and leaves by Escape. The focus must go in, and come back to the button. */
export async function visitDialog(seat, name, button) {
  const dialog = await opened(seat, () => button.press("Enter"));
  await expect.soft(dialog.locator(":focus"), `the focus in ${name}`).toHaveCount(1, { timeout: 5000 });
  await inspect(seat, `window-${name}`, dialog);
  await dialog.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expect.soft(button, `the focus after ${name}`).toBeFocused({ timeout: 5000 });
}

import { PRESET } from "../../src/rules/house/preset.ts";
import { house } from "../../src/rules/index.ts";
import { latest, setRules } from "./fight.ts";
import { expect, test, testWith } from "./harness/index.ts";
import { press, textOf, type } from "./harness/windows.ts";

const versionsOf = (tab) => tab.api.houseRules.versions();
const summaryOf = (tab) => versionsOf(tab).map(({ number, note, rules }) => [number, note, rules]);
const cap = (repeatCap) => ({ rift: { repeatCap } });

async function edit(table, tab, name, value, note = "") {
  await tab.api.houseRules.open();
  await press(table, tab, '[data-page="rift.tests"]');
  await type(table, tab, name, value);
  await type(table, tab, "note", note);
}

test("a save is a version with its note, and its card reads in each reader's language", async ({ table }) => {
  const gm = await table.start("rift");
  const player = await table.join("player1", { lang: "pt-BR" });
  await edit(table, gm, "rift.dice.sides", "8", "<b>Bigger</b> dice");
  await press(table, gm, "[data-action=save]");
  await expect.poll(() => latest(player, "rulesChange")).toBeTruthy();
  await table.settle();

  expect(versionsOf(player)).toEqual([
    { number: 1, at: 0, user: "", note: "", rules: {} },
    {
      number: 2,
      at: expect.any(Number),
      user: gm.game.user.id,
      note: "<b>Bigger</b> dice",
      rules: { rift: { dice: { sides: 8 } } },
    },
  ]);
  const card = latest(gm, "rulesChange");
  expect(await gm.read(card)).toMatch(/<b>Bigger<\/b> dice.*Sides of each die R4 from 6 to 8/);
  expect(await player.read(card)).toContain("Faces de cada dado R4 de 6 para 8");

  await press(table, gm, "[name=announce]");
  await edit(table, gm, "rift.dice.sides", "10");
  await press(table, gm, "[data-action=save]");
  await expect.poll(() => versionsOf(gm)).toHaveLength(3);
  expect(latest(gm, "rulesChange")).toBe(card);
  expect(await gm.read(card), "an old card keeps its words").toContain("from 6 to 8");
});

test("an existing world's rules are its first version, and each change by a macro is another", async ({ table }) => {
  const first = await table.start("rift");
  await setRules(first, cap(3));
  await table.settle();
  await first.game.settings.set("fratura-e-lua", "ruleVersions", []);
  await first.leave();
  const gm = await table.join("gm");
  expect(summaryOf(gm)).toEqual([[1, "", cap(3)]]);

  await Promise.all([setRules(gm, cap(4)), setRules(gm, cap(5))]);
  await setRules(gm, { rift: { repeatCap: 5, helpBonus: 2 } });
  await table.settle();
  expect(summaryOf(gm)).toEqual([3, 4, 5].map((value, place) => [place + 1, "", cap(value)]));
  expect(await gm.api.houseRules.compare(1)).toEqual([{ path: "rift.repeatCap", before: 3, after: 5 }]);
});

test("the last 50 versions are kept, under numbers that never repeat", async ({ table }) => {
  const gm = await table.start("rift");
  for (let vida = 101; vida <= 152; vida++) await setRules(gm, { rift: { creation: { vida } } });
  await table.settle();
  expect(versionsOf(gm).map(({ number }) => number)).toEqual(Array.from({ length: 50 }, (_, place) => place + 4));
  await expect(gm.api.houseRules.restore(3)).rejects.toThrow("no version 3. The last 50 are kept");
});

test("two GMs who save at once each get a version, with only their own change", async ({ table }) => {
  const gm = await table.start("rift");
  await setRules(gm, cap(3));
  const other = await table.join("gm2");
  await edit(table, gm, "rift.helpBonus", "5", "Help");
  await edit(table, other, "rift.failureLimit", "4", "Failures");
  other.holdWrites();
  await press(table, other, "[data-action=save]");
  await press(table, gm, "[data-action=save]");
  await other.releaseWrites();
  await expect
    .poll(() => summaryOf(other).slice(2))
    .toEqual([
      [3, "Help", { rift: { repeatCap: 3, helpBonus: 5 } }],
      [4, "Failures", { rift: { repeatCap: 3, helpBonus: 5, failureLimit: 4 } }],
    ]);
  await expect.poll(() => gm.game.messages.size).toBe(2);
  expect(await gm.read(latest(gm, "rulesChange"))).not.toContain("Help bonus");
});

test("going back to a version fills the draft, and saving it makes a new one", async ({ table }) => {
  const gm = await table.start("rift");
  await gm.api.houseRules.save(cap(3));
  await gm.api.houseRules.save({ rift: { helpBonus: 4 } }, { note: "Kinder" });
  await gm.api.houseRules.open();
  await press(table, gm, "[data-page=versions]");
  expect(await textOf(gm, ".fl-rule-changes")).toBe("Dungeon Rift Help bonus R12 from 2 to 4");
  await type(table, gm, "from", "defaults");
  await expect.poll(() => textOf(gm, ".fl-rule-changes")).toContain("repeated attribute R5 from 2 to 3");
  await press(table, gm, "[data-action=announceVersion]");
  await expect.poll(() => latest(gm, "rulesChange")?.system.note).toBe("Kinder");

  await press(table, gm, "[data-action=restoreVersion][data-version='2']");
  await expect.poll(() => textOf(gm, ".fl-standing")).toBe("Not saved: 1");
  expect(gm.api.houseRules.current().rift.helpBonus).toBe(4);
  await press(table, gm, "[data-action=save]");
  await expect.poll(() => summaryOf(gm).at(-1)).toEqual([4, "Back to version 2", cap(3)]);
});

test("a list's changes are told entry by entry", async ({ table }) => {
  const gm = await table.start("rift");
  const [minion, standard, , boss] = gm.api.houseRules.current().rift.roles;
  const roles = [{ ...standard, label: "Grunt" }, minion, { ...boss, vida: 80 }, { ...boss, id: "god", label: "God" }];
  const difficulties = gm.api.houseRules.current().rift.difficulties.with(6, 17);
  await gm.api.houseRules.save({ rift: { roles, difficulties, loneTripleWins: false } }, { announce: true });
  const text = await gm.read(latest(gm, "rulesChange"));
  for (const words of [
    "+1: from 18 to 17",
    "opposed test R15 from Yes to No",
    "Elite leaves the list.",
    "Standard is now called Grunt.",
    "Boss, Health: from 60 to 80",
    "God (2 / 60 / 2d6) joins the list.",
    "The order is now Grunt, Minion, Boss, God.",
  ])
    expect(text).toContain(words);
});

test("a macro's bad save is refused by name, and changes nothing", async ({ table }) => {
  const gm = await table.start("rift");
  const player = await table.join("player1");
  const { save } = gm.api.houseRules;
  await expect(save({ rift: { helpBonus: 3, dice: { count: 9 } } })).rejects.toThrow(
    "rift.dice.count must be from 1 to 6",
  );
  await expect(save({ rift: { helpBonos: 3 } })).rejects.toThrow("rift.helpBonos");
  await expect(save(cap(3), { note: "x".repeat(201) })).rejects.toThrow("at most 200 characters");
  await expect(player.api.houseRules.save(cap(3))).rejects.toThrow("Only a GM");
  await expect(player.api.houseRules.restore(1)).rejects.toThrow("Only a GM");
  await table.settle();
  expect(summaryOf(gm)).toEqual([[1, "", {}]]);
});

test("a player reads the rules in play, their marks and their versions with no GM online", async ({ table }) => {
  const gm = await table.start("rift");
  await gm.api.houseRules.save(cap(4), { note: "Generous" });
  await table.settle();
  await gm.leave();
  const player = await table.join("player1");
  await player.api.houseRules.read();
  await press(table, player, '[data-page="rift.tests"]');
  expect(await textOf(player, '[data-path="rift.repeatCap"]')).toMatch(/R5 Changed .* 4 A Default: 2$/);
  expect(await textOf(player, '[data-path="rift.loneTripleWins"]')).toMatch(/R15 R .* Yes$/);
  await press(table, player, "[data-page=versions]");
  expect(await textOf(player, "[data-key=versions]")).toContain("Version 2 In play Generous");
  expect(
    player.window.document.querySelector("#fl-rulebook :is([name^=rift], [data-action=restoreVersion])"),
  ).toBeNull();
});

test("@HouseRule shows the table's value, and says when it is not the default", async ({ table }) => {
  const gm = await table.start("rift");
  const roles = gm.api.houseRules
    .current()
    .rift.roles.slice(0, 3)
    .with(2, { id: "elite", roll: 3, vida: 1, damage: "1" });
  await gm.api.houseRules.save({ rift: { dice: { count: 2, sides: 10 }, roles, loneTripleWins: false } });
  const paths = ["dice]{3d6}", "repeatCap]{two}", "difficulties.6]", "roles.elite.roll]{+1}", "roles.boss.vida]{60}"];
  const more = ["roles.names]", "loneTripleWins]{⚙}", "nothing]", "roles.boss.constructor]"];
  const text = [...paths, ...more].map((rest) => `@HouseRule[rift.${rest}`).join("|");
  const page = gm.window.document.createElement("div");
  page.innerHTML = await gm.window.foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
  expect(page.textContent.split("|")).toEqual([
    ...["2d10", "two", "18", "+3", "removed", "Minion, Standard, Elite", "off"],
    ...["@HouseRule[rift.nothing]", "@HouseRule[rift.roles.boss.constructor]"],
  ]);
  expect(page.querySelector(".is-changed").dataset.tooltipText).toBe("This table's rule. Default: 3d6");
  expect(page.querySelectorAll(".is-changed")).toHaveLength(5);
});

test("the GM switches to the tuned numbers and back, and keeps their own changes", async ({ table }) => {
  const gm = await table.start("rift");
  const own = { id: "god", label: "God", roll: 9, vida: 999, damage: "1d4" };
  const withOwn = ({ rift, lua }) => ({ lua, rift: { ...rift, helpBonus: 5, roles: [...rift.roles, own] } });
  await gm.api.houseRules.save(withOwn(house.resolve()));
  await gm.api.houseRules.open();
  for (const [to, numbers] of Object.entries({ preset: PRESET, defaults: {} })) {
    await press(table, gm, "[data-page=preset]");
    expect(await textOf(gm, `[data-key="switch:${to}"]`)).not.toMatch(/Help bonus|God/);
    await press(table, gm, `[data-action=switchNumbers][data-to=${to}]`);
    await expect.poll(() => textOf(gm, ".fl-standing")).toContain("Not saved");
    await press(table, gm, "[data-action=save]");
    await expect.poll(() => gm.api.houseRules.current()).toEqual(withOwn(house.resolve(numbers)));
    await expect.poll(() => textOf(gm, ".fl-standing")).toBe("All saved");
  }
});

testWith({})("a new world's first and only version is the tuned numbers", async ({ table }) => {
  const gm = await table.start("rift");
  expect(summaryOf(gm)).toEqual([[1, "", PRESET]]);
  expect(await gm.api.houseRules.compare("preset")).toEqual([]);
});

import { expect, test } from "./harness/index.ts";
import { press, type } from "./harness/windows.ts";

const SKILLS = "lua.commonSkills";
const skillIds = (tab) => tab.api.houseRules.current().lua.commonSkills.map(({ id }) => id);

async function openSkills(table, tab) {
  await tab.api.houseRules.open();
  await press(table, tab, '[data-page="lua.skills"]');
}

test.for(["one after the other", "at the same moment"])(
  "two GMs who save %s keep both skills",
  async (when, { table }) => {
    const gm = await table.start("lua");
    await gm.game.settings.set("fratura-e-lua", "houseRules", { lua: { defesaBase: 11 } });
    const other = await table.join("gm2");
    for (const [tab, name] of [
      [gm, "Pesca"],
      [other, "Caça"],
    ]) {
      await openSkills(table, tab);
      await type(table, tab, `new:${SKILLS}`, name);
    }
    if (when === "at the same moment") other.holdWrites();
    await press(table, when === "at the same moment" ? other : gm, "[data-action=save]");
    await press(table, when === "at the same moment" ? gm : other, "[data-action=save]");
    await other.releaseWrites();
    await expect.poll(() => skillIds(gm).slice(-2).sort()).toEqual(["caca", "pesca"]);
    expect(skillIds(other)).toEqual(skillIds(gm));
  },
);

test("a skill that is renamed, removed and added again by its new name has its training", async ({ table }) => {
  const gm = await table.start("lua");
  await openSkills(table, gm);
  await type(table, gm, `${SKILLS}.crime.label`, "Roubo");
  await press(table, gm, "[data-action=save]");
  await press(table, gm, '[data-entry="crime"] [data-action=remove]');
  await press(table, gm, "#fl-house-rules .fl-footer [data-action=save]");
  await expect.poll(() => skillIds(gm)).not.toContain("crime");

  const other = await table.join("gm2");
  await openSkills(table, other);
  await type(table, other, `new:${SKILLS}`, "roubo");
  await press(table, other, "[data-action=save]");
  await expect
    .poll(() => gm.api.houseRules.current().lua.commonSkills.at(-1))
    .toEqual({
      id: "crime",
      label: "Roubo",
      attribute: "agilidade",
    });
});

test("/test reads a Rank by the name that the GM gave it", async ({ table }) => {
  const gm = await table.start("rift");
  const { parseTestCommand } = await gm.import("chat/commands/test-parser.ts");
  async function ranksFor(labels, typed) {
    const ranks = [..."EDCB"].map((id, place) => ({ id, label: labels[place] }));
    await gm.game.settings.set("fratura-e-lua", "houseRules", { rift: { ranks } });
    return typed.map((text) => parseTestCommand(text).rank);
  }
  expect(await ranksFor(["F", "E", "D"], ["drive grace D", "drive e grace E+", "drive+grace B"])).toEqual([
    "C",
    "D",
    "B",
  ]);
  expect(
    await ranksFor(
      ["Iron", "Cold Iron", "Iron+", "7"],
      ["drive grace Iron", "cold iron, advantage", "Iron+", "rank 7", "7"],
    ),
  ).toEqual(["E", "D", "C", "B", undefined]);
});

test("/test reads a skill by the name that the GM gave it, even if another skill had that name", async ({ table }) => {
  const gm = await table.start("lua");
  const labels = { crime: "Furto", artes: "Crime" };
  const commonSkills = gm.api.houseRules.current().lua.commonSkills.map((one) => ({ ...one, label: labels[one.id] }));
  await gm.game.settings.set("fratura-e-lua", "houseRules", { lua: { commonSkills } });
  const { parseTestCommand } = await gm.import("chat/commands/test-parser.ts");
  expect(["crime", "furto"].flatMap((text) => parseTestCommand(text).formula)).toEqual(["artes", "crime"]);
});

import { expect, test } from "./harness/index.ts";
import { entryOf, readyParty, withWorkers } from "./lab-steps.ts";
import { HOUND, textOf } from "./party.ts";

const ROUGH = { margin: 0.04 };

async function start(table, game = "rift") {
  const gm = withWorkers(await table.start(game));
  return { gm, party: await readyParty(gm, game), forecast: gm.api.forecast };
}

test("it plays the tracker's actors as they are now, and leaves out the defeated", async ({ table }) => {
  const { party, forecast } = await start(table);
  const heroes = await Promise.all(party.slice(0, 2).map((actor) => table.place(actor)));
  const hounds = [await table.place(HOUND), await table.place({ ...HOUND, name: "Other hound" })];
  await table.startCombat(...heroes, ...hounds);
  const fresh = await forecast.run(ROUGH);
  expect(fresh.fighters.map(({ team }) => team)).toEqual(["party", "party", "foes", "foes"]);

  for (const { actor } of heroes) await actor.update({ "system.vida.value": 1 });
  expect((await forecast.run(ROUGH)).wins.high).toBeLessThan(fresh.wins.low);
  expect((await forecast.run({ ...ROUGH, rested: true })).wins).toEqual(fresh.wins);

  await hounds[0].actor.update({ "system.vida.value": 0 });
  await table.settle();
  expect((await forecast.run(ROUGH)).fighters.map(({ name }) => name)).not.toContain("Hound");
});

test("a creature that a player owns is with the party, as it is for targeting, though its token is hostile", async ({
  table,
}) => {
  const { forecast } = await start(table);
  await table.startCombat(
    await table.place(HOUND, { owner: "player1" }),
    await table.place({ ...HOUND, name: "Stray" }),
  );
  expect((await forecast.run(ROUGH)).fighters).toMatchObject([
    { name: "Hound", team: "party" },
    { name: "Stray", team: "foes" },
  ]);
});

test("how many make a hard fight is the first number whose own forecast says so", async ({ table }) => {
  const { gm, forecast } = await start(table);
  const actor = await entryOf(gm, "rift-creatures", "Glass Rat");
  const { count, verdict } = await forecast.howMany(actor.uuid, ROUGH);
  const [fewer, found] = await Promise.all(
    [count - 1, count].map((count) => forecast.run({ opponents: [{ actor, count }], ...ROUGH })),
  );
  expect([fewer.verdict, found.verdict]).toEqual([expect.stringMatching(/easy|fair/), verdict]);
  expect(found.wins.value).toBeLessThan(0.85);
  expect(found.fighters).toHaveLength(4 + count);
});

test("six Lobisomens against a level 8 party finish their fight, and one that cannot is a stalemate", async ({
  table,
}) => {
  const { gm, party, forecast } = await start(table, "lua");
  const entry = await entryOf(gm, "lua-opponents", "Werewolf");
  const actor = await gm.window.CONFIG.Actor.documentClass.create(entry.toObject());
  for (const member of party) await member.update({ "system.level": 8 });
  const fight = () => forecast.run({ opponents: [{ actor, count: 6 }], fights: 100 });
  expect((await fight()).unfinished.value).toBeLessThan(0.1);

  for (const member of party) await member.update({ "system.defesa.outros": 200 });
  await actor.update({ "system.baseVida": 900 });
  expect(await fight()).toMatchObject({ verdict: "stalemate", losses: { value: 0 } });
});

test("the window follows its fighters, and marks one that is deleted", async ({ table }) => {
  const { gm, party, forecast } = await start(table);
  const hound = await gm.window.CONFIG.Actor.documentClass.create(HOUND);
  await forecast.open({ opponents: [hound] });
  const text = (selector) => textOf(gm.window.document.querySelector(`#fl-forecast ${selector}`));
  await expect.poll(() => text(".fl-name")).toBe("Easy");
  await hound.update({ "system.rank": "S", "system.role": "boss" });
  await expect.poll(() => text(".fl-name")).toBe("Hopeless");
  expect(text(".fl-forecast-fallers")).toMatch(/Most likely to fall: .* \(>?9\d%\)/);
  const { name } = party[0];
  await party[0].delete();
  await expect.poll(() => text(".is-absent")).toBe(`${name} No longer exists`);
});

test("only a GM may ask, and bad input is named", async ({ table }) => {
  const { gm, party, forecast } = await start(table);
  const player = await table.join("player1");
  for (const call of ["open", "run", "howMany"]) await expect(player.api.forecast[call]()).rejects.toThrow(/GM/);
  const [nara] = party;
  const clock = await gm.api.clocks.create({ name: "Alarm" });
  const wolf = await entryOf(gm, "lua-opponents", "Werewolf");
  const refusals = [
    [{}, /at least one fighter/],
    [{ opponents: nara }, /“opponents” must be a list/],
    [{ opponents: [undefined] }, /an actor/],
    [{ opponents: [clock] }, /Alarm cannot fight/],
    [{ opponents: [wolf] }, /is not a fighter of A Dança da Lua/],
    [{ opponents: [{ actor: nara, count: -1 }] }, /count/],
    [{ opponents: [{ actor: nara, count: 30 }, nara] }, /at most 30/],
    [{ from: "sky" }, /sky/],
  ];
  for (const [fight, reason] of refusals) await expect(forecast.run(fight)).rejects.toThrow(reason);
});

import { expect, test } from "./driver/index.ts";
import { addItems, addTargets, begin, cardOf, rowOf, use } from "./fight.ts";

test.use({ world: "empty" });

const [GRIDLESS, SQUARE] = [0, 1];
const HEXES = { "odd rows": 2, "even rows": 3, "odd columns": 4, "even columns": 5 };

/** Iara has a hook that reaches 1 space, a bow that reaches 6, and a bomb that is thrown 6 and covers 3 around. */
async function arrange(gm) {
  await begin(gm, "rift");
  const items = Object.entries({
    Gancho: {},
    Arco: { range: "curto" },
    Bomba: { range: "curto", area: "estendido" },
  }).map(([name, system]) => ({ name, type: "riftWeapon", system }));
  await gm.setup.createActor({ name: "Iara", type: "riftCharacter", items }, { owner: "player1" });
  await gm.setup.createActor({ name: "Cão", type: "riftCreature" });
}

/**
 * Gives the scene a grid and new tokens. A place is `[along, across, size]` from Iara's space: along a straight line of
 * spaces, then so many lines away from it. The line is a row, or a column where hexes stand in columns.
 */
function layOut(gm, grid, places) {
  return gm.evaluate(
    async ([grid, places]) => {
      const scene = game.scenes.active;
      await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
      await scene.update({ grid });
      const tokens = Object.entries({ Iara: [0, 0], ...places }).map(([name, [along, across, size = 1]]) => {
        const [i, j] = scene.grid.columns ? [6 + along, 6 + across] : [6 + across, 6 + along];
        const corner = scene.grid.isGridless ? { x: j * 100, y: i * 100 } : scene.grid.getTopLeftPoint({ i, j });
        const actor = game.actors.getName(name) ?? game.actors.getName("Cão");
        return actor.getTokenDocument({ ...corner, name, width: size, height: size }, { parent: scene });
      });
      await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
    },
    [grid, places],
  );
}

async function expectRanges(gm, weapon, ranges) {
  await use(gm, "Iara", weapon);
  await addTargets(gm, ...Object.keys(ranges));
  for (const [name, text] of Object.entries(ranges)) {
    await expect(rowOf(gm, name).getByText(text, { exact: true }), name).toBeVisible();
  }
}

test("R25: ranges count the spaces of any grid, in the scene's units, with the canvas off", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  await arrange(gm);
  for (const [kind, type] of Object.entries(HEXES)) {
    await test.step(kind, async () => {
      await layOut(gm, { type }, { Near: [2, 0], Across: [0, 7], Slant: [6, 6] });
      await expectRanges(gm, "Arco", {
        Near: "2 m",
        Across: "Out of range: 7 m, and the limit is 6 m",
        Slant: "Out of range: 9 m, and the limit is 6 m",
      });
    });
  }
  const inMetres = await gm.evaluate(() => game.messages.find(({ type }) => type === "riftAttack").id);

  await layOut(gm, { type: SQUARE, distance: 5, units: "ft" }, { Giant: [-3, -3, 3], Far: [3, 2] });
  await expectRanges(gm, "Gancho", { Giant: "5 ft", Far: "Out of range: 15 ft, and the limit is 5 ft" });
  await expect(gm.chat.message(inMetres).getByRole("group", { name: "Near" })).toContainText("2 m");

  await layOut(gm, { type: GRIDLESS, distance: 1.5, units: "m" }, { Corner: [1, 1], Giant: [-3, -1, 3], Far: [3, 4] });
  await expectRanges(gm, "Gancho", {
    Corner: "2.1 m",
    Giant: "1.5 m",
    Far: "Out of range: 7.5 m, and the limit is 1.5 m",
  });
});

test("R26: an area takes the grid's shape, and says who is behind a wall", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm);
  // The bomb lands on Centre. Corner is 3 from it on squares, but 4 or more on hexes and with no grid.
  const places = { Centre: [4, 0], Edge: [7, 0], Corner: [7, 3], Walled: [4, -2], Giant: [3, 3, 3] };
  await layOut(gm, { type: HEXES["odd rows"] }, places);
  const player = await table.join("player1", { canvas: true, lang: "en" });
  const buildWall = () =>
    gm.evaluate(async () => {
      const scene = game.scenes.active;
      const { x, y } = scene.tokens.getName("Centre").getCenterPoint();
      await scene.deleteEmbeddedDocuments("Wall", [...scene.walls.keys()]);
      await scene.createEmbeddedDocuments("Wall", [{ c: [x - 150, y - 90, x + 150, y - 90] }]);
    });
  const throwBomb = async (shot) => {
    await buildWall();
    await player.canvas.tokenId("Giant");
    const used = use(player, "Iara", "Bomba");
    await expect.poll(() => player.evaluate(() => Boolean(canvas.controls.getChildByName("fl-area")))).toBe(true);
    await player.canvas.hover("Centre");
    await player.screenshot(shot);
    await player.canvas.click("Centre");
    await used;
    await expect(cardOf(player).getByRole("group", { name: /^(Centre|Edge|Corner|Walled|Giant)$/ })).toHaveCount(4);
    await expect(rowOf(player, "Corner")).toHaveCount(0);
    await expect(rowOf(player, "Edge").getByText("4 m", { exact: true })).toBeVisible();
    await expect(rowOf(player, "Walled")).toContainText("4 m, behind a wall");
  };
  await throwBomb("area-hexes");
  await layOut(gm, { type: GRIDLESS }, places);
  await expect.poll(() => player.evaluate(() => canvas.ready && canvas.grid.isGridless)).toBe(true);
  await throwBomb("area-gridless");

  await test.step("an area for allies leaves no enemy targeted", async () => {
    const system = { area: "6", effects: [{ type: "healing", formula: "1", to: "allies" }] };
    await addItems(gm, "Iara", [{ name: "Canto", type: "riftAbility", system }]);
    await use(player, "Iara", "Canto");
    expect(await player.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Iara"]);
  });
});

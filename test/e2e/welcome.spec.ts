import { expect, test } from "./driver/index.ts";

test.use({ world: "empty" });

const GAMES = [
  { game: "rift", title: "Dungeon Rift", theme: "dark", lang: "pt-BR", button: "Montar o exemplo" },
  { game: "lua", title: "A Dança da Lua", theme: "light", lang: "en", button: "Set up the example" },
];

function sceneContents(seat) {
  return seat.evaluate(() => {
    const actors = game.scenes.active?.tokens.map(({ actor }) => actor) ?? [];
    return {
      playable: actors.filter(({ isOwner }) => isOwner).map(({ type }) => type),
      types: [...new Set(actors.map(({ type }) => type))].sort(),
      counts: [game.scenes.size, game.actors.size, actors.length],
    };
  });
}

for (const { game: chosen, title, theme, lang, button } of GAMES) {
  test(`on first launch the GM picks ${title} and gets an example scene with a click @v13`, async ({ table }) => {
    const player = await table.join("player1");
    const gm = await table.join("gm", { canvas: true, theme, lang });
    const welcome = gm.page.locator("#fratura-e-lua-welcome");
    await welcome.getByRole("radio", { name: title }).check();
    await expect(welcome).toHaveAttribute("data-game", chosen);
    await gm.expectAccessible(welcome);
    await gm.screenshot(`welcome-${chosen}`, welcome);
    await expect(player.page.locator("#fratura-e-lua-welcome")).toHaveCount(0);
    await welcome.getByRole("button", { name: button }).dblclick();
    await expect(welcome).toHaveCount(0);

    await expect.poll(async () => (await sceneContents(player)).playable).toEqual(Array(4).fill(`${chosen}Character`));
    const first = await sceneContents(player);
    expect(first.types).toEqual(expect.arrayContaining(["clock", chosen === "rift" ? "riftCreature" : "luaNpc"]));
    await gm.screenshot(`example-${chosen}`);

    await gm.reload();
    await expect(welcome).toHaveCount(0);
    await gm.sidebar.openMenu("welcome");
    await welcome.getByRole("button", { name: button }).click();
    await expect(welcome).toHaveCount(0);
    expect((await sceneContents(gm)).counts).toEqual(first.counts);
  });
}

import { expect, type Locator } from "@playwright/test";
import { type Point, Steps } from "./steps.ts";

/** Counted from the scene's top left square, [0, 0]. */
export type Square = [column: number, row: number];

/** Mouse and keyboard on the canvas. A token is given by its id or its name. Needs `join(user, { canvas: true })`. */
export class CanvasSteps extends Steps {
  get hud() {
    return this.page.locator("#token-hud");
  }

  /** The id of the one token with this id or name, once it is drawn. */
  async tokenId(token: string): Promise<string> {
    this.#requireCanvas();
    const matches = () =>
      this.page.evaluate((key) => {
        const drawn = canvas.ready ? canvas.tokens.placeables.filter((token) => token.renderable && token.mesh) : [];
        return drawn.filter(({ id, name }) => id === key || name === key).map(({ id }) => id);
      }, token);
    await expect.poll(matches, `one token "${token}" on the canvas`).toHaveLength(1);
    return (await matches())[0];
  }

  /** Where the centre of a square or a token is on the screen. Pans to it if something covers it. */
  async pointAt(place: Square | string): Promise<Point> {
    this.#requireCanvas();
    return this.page.evaluate(findOnScreen, typeof place === "string" ? await this.tokenId(place) : place);
  }

  async hover(place: Square | string) {
    const { x, y } = await this.pointAt(place);
    await this.page.mouse.move(x, y);
  }

  async click(place: Square | string, options: { button?: "left" | "right"; clickCount?: number } = {}) {
    const { x, y } = await this.pointAt(place);
    await this.page.mouse.click(x, y, options);
  }

  async select(token: string) {
    const id = await this.tokenId(token);
    if (await this.page.evaluate((id) => canvas.tokens.controlled.map((token) => token.id).join() === id, id)) return;
    await this.page.evaluate(() => void canvas.tokens.releaseAll());
    await this.click(id);
    await this.page.waitForFunction((id) => canvas.tokens.get(id).controlled, id);
  }

  /** Makes these tokens the user's targets, with T and then Shift+T. */
  async target(...tokens: string[]) {
    await this.page.evaluate(() => canvas.tokens.setTargets([]));
    for (const [index, token] of tokens.entries()) {
      const id = await this.tokenId(token);
      await this.hover(id);
      await this.page.waitForFunction((id) => canvas.tokens.hover?.id === id, id);
      await this.press(index === 0 ? "KeyT" : "Shift+KeyT");
    }
  }

  /** Presses a key with no field in focus, so that keybindings hear it. */
  async press(key: string) {
    await this.page.evaluate(() => document.activeElement?.blur());
    await this.page.keyboard.press(key);
  }

  async openHud(token: string) {
    const id = await this.tokenId(token);
    const isOpen = await this.page.evaluate((id) => canvas.tokens.get(id).hasActiveHUD, id);
    if (!isOpen) await this.click(id, { button: "right" });
    await this.page.waitForFunction((id) => canvas.tokens.get(id).hasActiveHUD, id);
    await this.hud.waitFor();
    return this.hud;
  }

  async move(token: string, to: Square) {
    await this.pointAt(to);
    await this.drag(await this.pointAt(token), await this.pointAt(to));
  }

  /** Drags anything on the page to a square or onto a token. */
  async drop(source: Locator, place: Square | string) {
    await source.waitFor();
    await this.drag(source, await this.pointAt(place));
  }

  /** Drags an actor from the sidebar, or from one of the system's packs. Returns the new token's id. */
  async dropActor(name: string, square: Square, { pack }: { pack?: string } = {}): Promise<string> {
    const { sidebar } = this.seat;
    const tokenIds = () => this.page.evaluate(() => canvas.scene.tokens.map((token) => token.id));
    const before = await tokenIds();
    const compendium = pack && (await sidebar.openPack(pack));
    await this.drop(compendium ? sidebar.entryIn(compendium, name) : await sidebar.entry(name), square);
    await expect.poll(tokenIds, `a token for ${name}`).toHaveLength(before.length + 1);
    if (compendium) await this.seat.closeWindow(compendium);
    await sidebar.open("chat");
    return this.tokenId((await tokenIds()).find((id) => !before.includes(id)));
  }

  tool(name: string) {
    return this.page.locator(`#scene-controls button[data-tool="${name}"]`);
  }

  async viewScene(name: string) {
    await this.page.evaluate(async (name) => void (await game.scenes.getName(name).view()), name);
  }

  /** Puts a token out of this user's sight, as fog would. */
  async setUnseen(token: string, unseen = true) {
    await this.seat.table.host.setUnseen(this.page, await this.tokenId(token), unseen);
  }

  /** Waits for the canvas to run some frames, which applies every pending redraw. */
  async frames(count = 2) {
    await this.page.evaluate(async (count) => {
      const last = PIXI.UPDATE_PRIORITY.UTILITY;
      for (let i = 0; i < count; i++) await new Promise((resolve) => canvas.app.ticker.addOnce(resolve, null, last));
    }, count);
  }

  #requireCanvas() {
    if (!this.seat.options.canvas) throw new Error(`Join with { canvas: true } to use ${this.seat.user}'s canvas.`);
  }
}

/** Runs in the page. */
async function findOnScreen(place) {
  const nextFrame = () => new Promise((done) => canvas.app.ticker.addOnce(done, null, PIXI.UPDATE_PRIORITY.UTILITY));
  if (!Array.isArray(place)) await canvas.tokens.get(place).movementAnimationPromise;
  await nextFrame();
  const { sceneX, sceneY, size } = canvas.dimensions;
  const point = Array.isArray(place)
    ? { x: sceneX + (place[0] + 0.5) * size, y: sceneY + (place[1] + 0.5) * size }
    : canvas.tokens.get(place).center;
  const isFree = ({ x, y }) => document.elementFromPoint(x, y)?.id === "board";
  const now = canvas.clientCoordinatesFromCanvas(point);
  if (isFree(now)) return { x: now.x, y: now.y };

  const spots = [0.5, 0.3, 0.15, 0.7].flatMap((x) =>
    [0.5, 0.25, 0.8].map((y) => ({ x: x * innerWidth, y: y * innerHeight })),
  );
  const spot = spots.find(isFree);
  if (!spot) throw new Error("Windows cover the whole canvas.");
  const { pivot, scale } = canvas.stage;
  canvas.pan({ x: pivot.x + (now.x - spot.x) / scale.x, y: pivot.y + (now.y - spot.y) / scale.y });
  await nextFrame();
  return spot;
}

import { type Browser, type Page, test } from "@playwright/test";
import { SEATS } from "../../../../tools/table/common/constants.ts";
import { openTab, waitForGame } from "../tab.ts";
import { exampleDocuments } from "./example.ts";
import type { Generation, Host, UserKey, WorldSeed } from "./host.ts";
import { requireTestName, requireTestWorld } from "./test-world.ts";

/** Foundry starts with folders closed, and the practice table has no closed ones. */
const OPEN_FOLDERS = ".folder > .subdirectory { display: block !important; }";
/** Foundry gives a world with no documents a scene, some messages and a tour. */
const NOT_NEW = { JournalEntry: [{ name: "Test world" }] };

function skipTest(what: string) {
  test.skip(true, `Only the practice table can ${what}.`);
}

/** A licensed Foundry that is already running a test world. */
export class FoundryHost implements Host {
  private constructor(
    readonly generation: Generation,
    readonly address: string,
  ) {}

  static async start(browser: Browser, address: string, world: WorldSeed, settings: object) {
    if (typeof world === "object") skipTest("open a saved world");
    const host = new FoundryHost(await requireTestWorld(address), address);
    const page = await openTab(browser, { lang: "en", theme: "dark", canvas: false });
    try {
      await host.#join(page, process.env.FOUNDRY_GM ?? "Gamemaster");
      await waitForGame(page);
      const documents = world === "example" ? await exampleDocuments(browser, host.generation) : NOT_NEW;
      await page.evaluate(resetWorld, { users: Object.values(SEATS), documents, settings });
    } finally {
      await page.context().close();
    }
    return host;
  }

  enter(page: Page, user: UserKey) {
    return this.#join(page, SEATS[user].name);
  }

  async settle(page: Page) {
    await page.addStyleTag({ content: OPEN_FOLDERS });
    await page.evaluate(clearTheWay);
  }

  async restart() {
    skipTest("restart its server");
  }

  async stop() {}

  async setWritesHeld() {
    skipTest("hold writes back");
  }

  async setUnseen() {
    skipTest("put a token in fog on demand");
  }

  async withSharpCanvas(_page: Page, capture: () => Promise<unknown>) {
    await capture();
  }

  /** The join page bears the world's title, which is checked before anyone logs in. */
  async #join(page: Page, name: string) {
    await page.goto(new URL("join", this.address).href);
    const users = page.locator('select[name="userid"]');
    await users.waitFor();
    requireTestName("title", await page.title());
    // Foundry greys out a user who is already connected, yet admits a second tab.
    await users.evaluate((list) => list.querySelectorAll("option").forEach((option) => (option.disabled = false)));
    await users.selectOption({ label: name });
    await page.locator('button[name="join"]').click();
    await page.waitForURL("**/game");
  }
}

/** Runs in the page. The sidebar starts folded, a player is asked for a character, and software WebGL earns a warning. */
async function clearTheWay() {
  foundry.nue.Tour.activeTour?.exit();
  ui.sidebar.expand();
  await game.user.sheet.close();
  for (const notice of document.querySelectorAll("#notifications .notification")) {
    if (/hardware acceleration/i.test(notice.textContent)) notice.remove();
  }
}

/** Runs in the page. Deletes the world's documents and the system's settings, then makes the seats and the example. */
async function resetWorld({ users, documents, settings }) {
  const erase = async (doomed) => {
    if (doomed.length > 0) await doomed[0].constructor.deleteDocuments(doomed.map(({ id }) => id));
  };
  for (const name of ["combats", "messages", "scenes", "actors", "items", "journal", "macros", "folders"]) {
    await erase(game[name].contents);
  }
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "world"))
    await pack.deleteCompendium();
  await erase(game.settings.storage.get("world").filter(({ key }) => key.startsWith(`${game.system.id}.`)));
  await erase(game.users.filter(({ id }) => users.some(({ _id }) => _id === id)));

  for (const [name, sources] of Object.entries({ ...documents, User: documents.User ?? users })) {
    await CONFIG[name].documentClass.createDocuments(sources, { keepId: true });
  }
  for (const [key, value] of Object.entries(settings)) await game.settings.set(game.system.id, key, value);
  if (game.paused) game.togglePause(false, { broadcast: true });
}

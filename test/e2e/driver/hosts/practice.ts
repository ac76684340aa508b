import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { BUILD, DIST } from "../../../../tools/build/project.ts";
import { startTable } from "../../../../tools/table/server/index.ts";
import type { Generation, Host, Language, UserKey, WorldSeed } from "./host.ts";

const CLIENT_DIR = join(BUILD, "table");

/** Software WebGL pays for every pixel, so the canvas is coarse except in screenshots. */
const COARSE_RESOLUTION = 0.25;

/** A practice table of its own, in this process, on a world in a temporary folder. */
export class PracticeHost implements Host {
  #server: Awaited<ReturnType<typeof startTable>>;

  private constructor(
    readonly generation: Generation,
    readonly systemDir: string,
    readonly dataDir: string,
  ) {}

  static async start(generation: Generation, world: WorldSeed, systemDir = DIST, settings = {}) {
    const unbuilt = [systemDir, CLIENT_DIR].find((folder) => !existsSync(folder));
    if (unbuilt) throw new Error(`${unbuilt} is missing. Run "npm run build" before the browser tests.`);
    const host = new PracticeHost(generation, systemDir, await mkdtemp(join(tmpdir(), "fratura-e-lua-test-")));
    if (typeof world === "object") await cp(world.folder, host.dataDir, { recursive: true });
    await host.#listen(world === "example" ? "example" : "empty", settings);
    return host;
  }

  async enter(page: Page, user: UserKey, lang: Language) {
    await page.addInitScript((resolution) => {
      if (location.protocol === "http:") localStorage["table.resolution"] = resolution;
    }, COARSE_RESOLUTION);
    await page.goto(`${this.#server.url}?${new URLSearchParams({ user, foundry: String(this.generation), lang })}`);
  }

  async settle() {}

  async restart() {
    await this.#server.close();
    await this.#listen("empty");
  }

  async stop() {
    await this.#server.close();
    await rm(this.dataDir, { recursive: true, force: true });
  }

  async setWritesHeld(page: Page, held: boolean) {
    await page.evaluate((held) => void practiceTable[held ? "holdWrites" : "releaseWrites"](), held);
  }

  async setUnseen(page: Page, tokenId: string, unseen: boolean) {
    await page.evaluate(([tokenId, unseen]) => practiceCanvas.setUnseen(tokenId, unseen), [tokenId, unseen]);
  }

  async withSharpCanvas(page: Page, capture: () => Promise<unknown>) {
    const drawAt = (resolution: number) => page.evaluate((value) => practiceCanvas.setResolution(value), resolution);
    await drawAt(1);
    await capture();
    await drawAt(COARSE_RESOLUTION);
  }

  async #listen(seed: "example" | "empty", settings = {}) {
    this.#server = await startTable({
      systemDir: this.systemDir,
      clientDir: CLIENT_DIR,
      dataDir: this.dataDir,
      port: 0,
      seed,
      settings,
    });
  }
}

/**
 * Tests of play without a browser. The real system runs on the practice table's documents and server, in one jsdom
 * window for each tab. There is no sidebar, canvas or layout.
 */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, inject } from "vitest";
import { ROOT } from "../../../tools/build/project.ts";
import { SEATS } from "../../../tools/table/common/constants.ts";
import { Room } from "../../../tools/table/server/room.ts";
import { seedWorld } from "../../../tools/table/server/seed.ts";
import { World } from "../../../tools/table/server/world.ts";
import { MANUAL_PLAY } from "../../manual-play.ts";
import { Network } from "./network.ts";
import { Tab } from "./tab.ts";

const manifest = inject("manifest");

function systemPacks() {
  return JSON.parse(inject("packs")).map(({ documents, folders, ...declared }) => ({
    metadata: { ...declared, id: `${manifest.id}.${declared.name}`, packageType: "system", packageName: manifest.id },
    shelf: { all: () => documents, get: (id) => documents.find(({ _id }) => _id === id) },
    folders,
  }));
}

/** An empty world with one active scene, or a copy of a saved world. */
export class Table {
  /** Console errors from any tab. A test that expects one must take it out. */
  readonly errors: string[] = [];
  readonly network: Network;
  /** The version of Foundry that the next tab stands in for. */
  generation = 14;
  readonly #folder = mkdtempSync(join(tmpdir(), "play-"));
  readonly #tabs: Tab[] = [];

  constructor(savedWorld?: string, settings = MANUAL_PLAY) {
    if (savedWorld) cpSync(savedWorld, this.#folder, { recursive: true });
    const world = new World(this.#folder, manifest, systemPacks());
    seedWorld(world, "empty", settings);
    this.network = new Network(new Room(world, { systemId: manifest.id, systemDir: ROOT, clientDir: ROOT }));
  }

  async join(user: keyof typeof SEATS, { lang = "en" } = {}) {
    const tab = new Tab(this, user, lang);
    this.#tabs.push(tab);
    await tab.start();
    await this.settle();
    return tab;
  }

  /** Joins as the GM of a world that plays this game on one scene. The helpers below act through that tab. */
  async start(game: "rift" | "lua") {
    const gm = await this.join("gm");
    await gm.game.settings.set(manifest.id, "game", game);
    for (const app of gm.window.foundry.applications.instances.values()) await app.close({ animate: false });
    await gm.window.Scene.create({ name: "Scene", width: 4000, height: 3000, padding: 0, tokenVision: false });
    await this.settle();
    return gm;
  }

  /** Creates an actor and its token on the active scene, and returns the GM's copy of that token. */
  async place(data, { owner = "", at: [column, row] = [0, 0], token = {} } = {}) {
    const [{ window, game }] = this.#tabs;
    const ownership = owner ? { [SEATS[owner]._id]: 3 } : {};
    const actor = data.uuid ? data : await window.CONFIG.Actor.documentClass.create({ ownership, ...data });
    const scene = game.scenes.active;
    const level = this.generation >= 14 ? { level: scene.toObject().levels[0]._id } : {};
    const place = { x: column * scene.grid.size, y: row * scene.grid.size, ...level, ...token };
    const source = (await actor.getTokenDocument(place, { parent: scene })).toObject();
    const [placed] = await scene.createEmbeddedDocuments("Token", [source]);
    await this.settle();
    return placed;
  }

  /** Starts a combat with these tokens, in this order. */
  async startCombat(...tokens) {
    const [{ window, game }] = this.#tabs;
    const combat = await window.CONFIG.Combat.documentClass.create({ scene: game.scenes.active.id, active: true });
    const combatants = tokens.map(({ id, parent, actorId }, place) => {
      return { tokenId: id, sceneId: parent.id, actorId, initiative: 100 - place };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await this.settle();
    return combat;
  }

  settle() {
    return this.network.settle();
  }

  async close() {
    await this.settle();
    for (const tab of this.#tabs) await tab.leave();
    for (const tab of this.#tabs) tab.window.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** A `test` whose world starts with these settings. */
export const testWith = (settings: typeof MANUAL_PLAY) =>
  base.extend<{ table: Table }>({
    // eslint-disable-next-line no-empty-pattern
    table: async ({}, use) => {
      const table = new Table(undefined, settings);
      await use(table);
      await table.close();
      expect(table.errors).toEqual([]);
    },
  });

export const test = testWith(MANUAL_PLAY);

export { expect };

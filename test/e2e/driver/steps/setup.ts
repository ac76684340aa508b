import { SEATS } from "../../../../tools/table/common/constants.ts";
import type { UserKey } from "../hosts/host.ts";
import type { Square } from "./canvas.ts";
import { Steps } from "./steps.ts";

interface Owned {
  owner?: UserKey | UserKey[];
}

function ownership({ owner = [] }: Owned) {
  return Object.fromEntries([owner].flat().map((user) => [SEATS[user]._id, 3]));
}

/** Arranges the world through Foundry's public API, with no clicking. Most of it needs a GM's seat. */
export class SetupSteps extends Steps {
  /** Returns the actor's id. */
  createActor(data: object, options: Owned = {}): Promise<string> {
    const source = { ownership: ownership(options), ...data };
    return this.page.evaluate(async (source) => (await CONFIG.Actor.documentClass.create(source)).id, source);
  }

  /** Copies an entry of one of the system's packs into the world, with any changes. Returns its id. */
  importFromPack(
    pack: string,
    name: string,
    { owner, ...changes }: Owned & Record<string, unknown> = {},
  ): Promise<string> {
    return this.page.evaluate(
      async ({ pack, name, changes }) => {
        const compendium = game.packs.get(`${game.system.id}.${pack}`);
        const entry = (await compendium?.getDocuments())?.find((document) => document.name === name);
        if (!entry) throw new Error(`No "${name}" in a pack named "${pack}".`);
        const source = game.collections.get(entry.documentName).fromCompendium(entry);
        return (await entry.constructor.create(foundry.utils.mergeObject(source, changes))).id;
      },
      { pack, name, changes: { ownership: ownership({ owner }), ...changes } },
    );
  }

  /** Makes a scene of 16 by 12 squares, and shows it to everyone unless `active` is false. Returns its id. */
  createScene(name: string, { active = true } = {}): Promise<string> {
    return this.page.evaluate(
      async ({ name, active }) => {
        const scene = await CONFIG.Scene.documentClass.create({
          name,
          width: 1600,
          height: 1200,
          tokenVision: false,
          active: false,
        });
        if (active) await scene.activate();
        return scene.id;
      },
      { name, active },
    );
  }

  /** Puts a token of the actor with this id or name on the active scene. Works with the canvas off. Returns its id. */
  placeToken(actor: string, [column, row]: Square, data: object = {}): Promise<string> {
    return this.page.evaluate(
      async ({ key, column, row, data }) => {
        const actor = game.actors.get(key) ?? game.actors.getName(key);
        if (!actor) throw new Error(`The world has no actor "${key}".`);
        const scene = game.scenes.active;
        const { size } = scene.grid;
        const margin = (length) => Math.ceil((length * scene.padding) / size);
        const place = { x: (margin(scene.width) + column) * size, y: (margin(scene.height) + row) * size };
        const level = game.release.generation >= 14 ? { level: scene.toObject().levels[0]._id } : {};
        const token = await actor.getTokenDocument({ ...place, ...level, ...data }, { parent: scene });
        return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0].id;
      },
      { key: actor, column, row, data },
    );
  }

  /** Starts a combat in this order. Each entry is a token on the active scene or a world actor, by id or name. */
  async startCombat(order: string[], { begin = true } = {}): Promise<string> {
    return this.page.evaluate(
      async ({ order, begin }) => {
        const scene = game.scenes.active;
        const combatants = order.map((key, index) => {
          const token = scene?.tokens.get(key) ?? scene?.tokens.getName(key);
          const actor = game.actors.get(key) ?? game.actors.getName(key);
          if (!token && !actor) throw new Error(`No token or actor "${key}".`);
          const who = token ? { tokenId: token.id, sceneId: scene.id, actorId: token.actorId } : { actorId: actor.id };
          return { ...who, initiative: 10 * (order.length - index) };
        });
        const combat = await CONFIG.Combat.documentClass.create({ scene: scene?.id ?? null, active: true });
        await combat.createEmbeddedDocuments("Combatant", combatants);
        if (begin) await combat.startCombat();
        return combat.id;
      },
      { order, begin },
    );
  }

  /** Sets one of the system's settings by its key, or any other as "namespace.key". */
  async setSetting(key: string, value: unknown) {
    await this.page.evaluate(
      async ({ key, value }) => {
        const [namespace, name] = key.includes(".") ? key.split(".") : [game.system.id, key];
        await game.settings.set(namespace, name, value);
      },
      { key, value },
    );
  }
}

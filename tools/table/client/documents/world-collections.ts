import { documentType } from "../../common/document-types.ts";
import { asData, deepClone, type Data } from "../../common/objects.ts";
import { applyPatch } from "../../common/patch.ts";
import { tell } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { host } from "../core/host.ts";
import { saveDataToFile } from "../core/utils.ts";
import { DataModel } from "../data/model.ts";
import { toPatch } from "../data/operators.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { DocumentCollection } from "./collection.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

interface ImportOptions extends Data {
  keepId?: boolean;
  clearFolder?: boolean;
  clearOwnership?: boolean;
}

export class WorldCollection<D extends Document> extends DocumentCollection<D> {
  get folders(): Folder[] {
    return game.folders.filter(({ type }) => type === this.documentName);
  }

  /** Foundry keeps a tree of the visible entries. Here a directory lists them afresh each time that it is drawn. */
  initializeTree(): void {}

  fromCompendium(document: Document | Data, options: ImportOptions = {}): Data {
    const data = document instanceof DataModel ? document.toObject() : deepClone(document);
    if (document instanceof DataModel && document.pack) {
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    }
    if (!options.keepId) delete data._id;
    if (options.clearFolder) delete data.folder;
    delete data.sort;
    if (options.clearOwnership !== false && documentType(this.documentName).hasOwnership)
      data.ownership = { default: 0 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.title} has no ${this.documentName} ${id}.`);
    return this.documentClass.create(applyPatch(this.fromCompendium(document, options), toPatch(changes)), options);
  }
}

export class Actors extends WorldCollection<Actor> {
  static registerSheet(scope: string, sheetClass: unknown, options?: Data): void {
    host.registerSheet("Actor", scope, sheetClass, options);
  }
}

export class Items extends WorldCollection<Item> {
  static registerSheet(scope: string, sheetClass: unknown, options?: Data): void {
    host.registerSheet("Item", scope, sheetClass, options);
  }
}

export class ChatMessages extends WorldCollection<ChatMessage> {
  export(): void {
    const log = this.contents.map((message) => message.export()).join("\n---------------------------\n");
    saveDataToFile(log, "text/plain", "fvtt-log.txt");
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(game.user.viewedScene);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }

  async view(scene: Scene | null): Promise<void> {
    game.user.viewedScene = scene?.id ?? null;
    tell({ kind: "view", sceneId: game.user.viewedScene });
    this.render();
    if (!game.ready) return;
    game.combats.render();
    await host.viewScene(scene);
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** The encounters that belong to the current scene, or to none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

import { documentType, typesWithin } from "../../common/document-types.ts";
import type { Notice, Welcome } from "../../common/protocol.ts";
import { addPack } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import { LiveDocument } from "../documents/live-document.ts";
import { receiveOperation } from "../documents/receive.ts";
import {
  Actors,
  ChatMessages,
  CombatEncounters,
  Items,
  Scenes,
  Users,
  WorldCollection,
} from "../documents/world-collections.ts";
import { clipboard } from "./clipboard.ts";
import { Collection } from "./collection.ts";
import { configOf } from "./config.ts";
import { registerCoreSettings, time } from "./core-settings.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { provide, strict } from "./namespaces.ts";
import { ClientSettings } from "./settings.ts";
import { receiveEvent, socket } from "./socket.ts";
import { build, generation } from "./version.ts";

/** What `game` holds when `init` fires: no documents yet, but the settings can be read. */
export function openGame({ manifest, userId, documents }: Welcome): void {
  const version = `${generation}.${build}`;
  provide("game", {
    system: manifest,
    world: { id: "practice-table", title: manifest.title },
    release: strict("game.release", { generation, build, version }),
    version,
    ready: false,
    userId,
    i18n,
    clipboard,
    time: strict("game.time", time),
    socket: strict("game.socket", socket),
    settings: new ClientSettings(),
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    dice3d: undefined,
  });
  game.collections.set("Setting", game.settings.documents);
  for (const source of documents.Setting ?? []) game.settings.documents.admit(source);
  registerCoreSettings();
  game.settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  provide("CONFIG.ChatMessage", { collection: ChatMessages });
  provide("foundry.documents.collections", { ChatMessages });
}

const COLLECTION_CLASSES: Record<string, new (documentName: string) => WorldCollection<Document>> = {
  Actor: Actors,
  Combat: CombatEncounters,
  Item: Items,
  Scene: Scenes,
  User: Users,
};

/** A system may replace the collection of messages in `init`. */
function collectionClassOf(name: string): new (documentName: string) => WorldCollection<Document> {
  if (name === "ChatMessage") return Reflect.get(configOf(name), "collection");
  return COLLECTION_CLASSES[name] ?? WorldCollection;
}

export function buildDocuments({ documents, packs, online }: Welcome): void {
  for (const name of typesWithin("World").filter((type) => type !== "Setting")) {
    const collection = new (collectionClassOf(name))(name);
    game.collections.set(name, collection);
    provide("game", { [documentType(name).collection]: collection });
    for (const source of documents[name] ?? []) collection.admit(source);
  }
  provide("game", {
    user: game.users.get(game.userId, { strict: true }),
    get combat() {
      return game.combats.viewed;
    },
  });
  for (const user of game.users)
    Object.assign(user, { active: user.id in online, viewedScene: online[user.id] ?? null });
  packs.forEach(addPack);
  LiveDocument.preparing = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function receivePresence(userId: string, active: boolean, viewedScene: string | null): void {
  const user = game.users.get(userId);
  if (!user) return;
  const changed = user.active !== active;
  user.active = active;
  if (!user.isSelf) user.viewedScene = viewedScene;
  if (changed) Hooks.callAll("userConnected", user, active);
}

export function receiveNotice(notice: Notice): unknown {
  if (notice.kind === "modified") return receiveOperation(notice.operation, notice.userId, "requestId" in notice);
  if (notice.kind === "packRead") return notice.documents;
  if (notice.kind === "packCreated") return addPack(notice.pack);
  if (notice.kind === "presence") receivePresence(notice.userId, notice.active, notice.sceneId);
  if (notice.kind === "emitted") receiveEvent(notice.event, notice.args, notice.userId);
  return undefined;
}

import type { Manifest } from "../../common/protocol.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combat } from "../documents/combat.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal.ts";
import type { Macro } from "../documents/macro.ts";
import type { User } from "../documents/user.ts";
import type { ChatMessages, CombatEncounters, Scenes, Users, WorldCollection } from "../documents/world-collections.ts";
import type { Collection } from "./collection.ts";
import type { Localization } from "./i18n.ts";
import { provide, strict } from "./namespaces.ts";
import type { ClientSettings } from "./settings.ts";

/** Members appear in Foundry's order: `user` and the collections only after `i18nInit`. */
export interface Game {
  system: Manifest;
  world: { id: string; title: string };
  release: { generation: number; build: number; version: string };
  version: string;
  ready: boolean;
  userId: string;
  user: User;
  i18n: Localization;
  settings: ClientSettings;
  time: { readonly worldTime: number; advance(seconds: number): Promise<number> };
  modules: Collection<{ id: string; active: boolean }>;
  collections: Collection<WorldCollection<Document>>;
  packs: Collection<CompendiumCollection>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: ChatMessages;
  macros: WorldCollection<Macro>;
  journal: WorldCollection<JournalEntry>;
  folders: WorldCollection<Folder>;
  scenes: Scenes;
  users: Users;
  combats: CombatEncounters;
  readonly combat: Combat | null;
}

// Start-up fills it in; until then, reading a member throws.
export const game = strict("game", {} as Game);
export const ui = strict<Record<string, unknown>>("ui", {});

provide("", { game, ui });

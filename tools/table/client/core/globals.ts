import { CONST } from "../../common/constants.ts";
import * as fields from "../data/fields.ts";
import { DataModel, DataModelValidationError } from "../data/model.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import { TypeDataModel } from "../data/type-data.ts";
import { Die } from "../dice/die.ts";
import { Roll } from "../dice/roll.ts";
import { ActiveEffect } from "../documents/active-effect.ts";
import { Actor } from "../documents/actor.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { Combat } from "../documents/combat.ts";
import { Combatant } from "../documents/combatant.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import { Document } from "../documents/document.ts";
import { Folder } from "../documents/folder.ts";
import { Item } from "../documents/item.ts";
import { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { Macro } from "../documents/macro.ts";
import { Level, Scene } from "../documents/scene.ts";
import { Setting } from "../documents/setting.ts";
import { TokenDocument } from "../documents/token.ts";
import { User } from "../documents/user.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { WallDocument } from "../documents/wall.ts";
import { Actors, Items } from "../documents/world-collections.ts";
import { CHAT_MODES, configOf } from "./config.ts";
import { practiceTable } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { provide, strict } from "./namespaces.ts";
import * as utils from "./utils.ts";
import { generation, onlyOn } from "./version.ts";

const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
  ...onlyOn(14, { Level }),
};

function provideDocuments(): void {
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    provide(`CONFIG.${documentClass.documentName}`, { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} });
  }
  provide("CONFIG.Actor", { trackableAttributes: {} });
  provide("CONFIG.Combat", { initiative: { formula: null, decimals: 2 } });
  provide("CONFIG.ActiveEffect", onlyOn(13, { legacyTransferral: true }));
  provide("CONFIG.ChatMessage", onlyOn(14, { modes: CHAT_MODES }));
  provide("foundry.documents", DOCUMENT_CLASSES);
  provide("foundry.documents.collections", { Actors, Items, CompendiumCollection });
  provide("", DOCUMENT_CLASSES);
}

/** Puts the data layer where a system looks for it. */
export function provideGlobals(): void {
  const lookups = { fromUuid, fromUuidSync, getDocumentClass: (name: string) => configOf(name).documentClass };
  const { ACTIVE_EFFECT_CHANGE_TYPES, ACTIVE_EFFECT_SHOW_ICON, ...shared } = CONST;
  const newer = onlyOn(14, { ACTIVE_EFFECT_CHANGE_TYPES, ACTIVE_EFFECT_SHOW_ICON });
  const constants = { CONST: strict("CONST", { ...shared, ...newer }) };
  provide("", { Hooks, Roll, practiceTable, ...constants, ...lookups });
  provide("foundry", constants);
  provide("foundry.utils", { ...utils, ...lookups });
  provide("foundry.helpers", { Hooks });
  provide("foundry.abstract", { DataModel, TypeDataModel, Document });
  provide("foundry.data.fields", { ...fields });
  provide("foundry.data.validation", { DataModelValidationError });
  provide("foundry.dice", { Roll });
  provide("foundry.dice.terms", { Die });
  if (generation === 14) {
    provide("foundry.data.operators", { DataFieldOperator, ForcedDeletion, ForcedReplacement });
    provide("", { _del: new ForcedDeletion(), _replace: (value: unknown) => new ForcedReplacement(value) });
  }
  provideDocuments();

  // A table on a LAN is served over plain HTTP, where browsers withhold these.
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
}

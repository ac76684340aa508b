import type { Manifest } from "./protocol.ts";

export interface DocumentType {
  /** Its collection's name in `game`, or its field in a parent. */
  collection: string;
  /** The types that it may be embedded in; "World" for the top level. */
  within: string[];
  /** Present on documents that have a `type`: Foundry's own choices, to which the manifest adds. */
  coreTypes?: string[];
  hasOwnership?: boolean;
  hasAuthor?: boolean;
  withoutStats?: boolean;
  htmlFields?: string[];
}

const DOCUMENT_TYPES: Record<string, DocumentType> = {
  Setting: { collection: "settings", within: ["World"] },
  User: { collection: "users", within: ["World"] },
  Folder: { collection: "folders", within: ["World"], coreTypes: ["Actor", "Item", "Scene", "JournalEntry", "Macro"] },
  Actor: { collection: "actors", within: ["World", "Token"], coreTypes: [], hasOwnership: true },
  Item: { collection: "items", within: ["World", "Actor"], coreTypes: [], hasOwnership: true },
  Scene: { collection: "scenes", within: ["World"], hasOwnership: true },
  Combat: { collection: "combats", within: ["World"], coreTypes: ["base"] },
  JournalEntry: { collection: "journal", within: ["World"], hasOwnership: true },
  Macro: {
    collection: "macros",
    within: ["World"],
    coreTypes: ["script", "chat"],
    hasOwnership: true,
    hasAuthor: true,
  },
  ChatMessage: {
    collection: "messages",
    within: ["World"],
    coreTypes: ["base"],
    hasAuthor: true,
    htmlFields: ["content", "flavor"],
  },
  ActiveEffect: { collection: "effects", within: ["Actor", "Item"], coreTypes: ["base"], htmlFields: ["description"] },
  Combatant: { collection: "combatants", within: ["Combat"], coreTypes: ["base"] },
  JournalEntryPage: {
    collection: "pages",
    within: ["JournalEntry"],
    coreTypes: ["text", "image"],
    htmlFields: ["text.content"],
  },
  Token: { collection: "tokens", within: ["Scene"], withoutStats: true },
  Wall: { collection: "walls", within: ["Scene"], withoutStats: true },
  Level: { collection: "levels", within: ["Scene"], withoutStats: true },
};

export function documentType(name: string): DocumentType {
  const type = Object.hasOwn(DOCUMENT_TYPES, name) ? DOCUMENT_TYPES[name] : undefined;
  if (!type) throw new Error(`The practice table lacks ${name} documents.`);
  return type;
}

export function typesWithin(parent: string): string[] {
  return Object.keys(DOCUMENT_TYPES).filter((name) => documentType(name).within.includes(parent));
}

export function subTypesOf(name: string, manifest: Manifest): string[] {
  return [...(documentType(name).coreTypes ?? []), ...Object.keys(manifest.documentTypes?.[name] ?? {})];
}

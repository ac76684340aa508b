import { DOCUMENT_OWNERSHIP_LEVELS, PERMISSION_ROLES, USER_ROLES } from "./constants.ts";
import { documentType } from "./document-types.ts";
import type { ActorLookup } from "./embedded.ts";
import { asData, type Data } from "./objects.ts";
import { targetKey } from "./patch.ts";
import type { Action } from "./protocol.ts";

const { INHERIT, NONE, OWNER } = DOCUMENT_OWNERSHIP_LEVELS;

/** A document's source with its ancestry. */
export interface Subject {
  type: string;
  source: Data;
  parent: Subject | null;
}

export const isGM = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

export function hasPermission(user: Data, permission: string): boolean {
  const role = PERMISSION_ROLES[permission];
  if (role === undefined) throw new Error(`The practice table lacks the permission ${permission}.`);
  const granted = asData(user.permissions)[permission];
  return typeof granted === "boolean" ? granted : Number(user.role) >= role;
}

function listedLevel(user: Data, ownership: Data, fallback: number): number {
  return Number(ownership[String(user._id)] ?? ownership.default ?? fallback);
}

export function ownershipLevel(user: Data, { type, source, parent }: Subject, actorOf: ActorLookup): number {
  if (isGM(user)) return OWNER;
  if (documentType(type).hasAuthor && source.author === user._id) return OWNER;
  if (type === "User") return source._id === user._id ? OWNER : NONE;
  if (type === "Token" || type === "Combatant") {
    const overrides = source.actorLink ? {} : asData(asData(source.delta).ownership);
    return listedLevel(user, { ...asData(actorOf(source.actorId)?.ownership), ...overrides }, NONE);
  }
  const inherits = parent !== null && type !== "Actor";
  const level = inherits && type === "Item" ? INHERIT : listedLevel(user, asData(source.ownership), INHERIT);
  if (level !== INHERIT) return level;
  return inherits ? ownershipLevel(user, parent, actorOf) : NONE;
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Token: "TOKEN_CREATE",
};

/** All that a player may change in documents of these types. */
const PLAYER_KEYS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar"],
};

/** Foundry's default permissions. `patch` matters to updates only. */
export function mayModify(user: Data, action: Action, subject: Subject, patch: Data, actorOf: ActorLookup): boolean {
  if (isGM(user)) return true;
  const { type, source, parent } = subject;
  const owns = ownershipLevel(user, subject, actorOf) === OWNER;
  if (type === "Setting") return source.user === user._id && !("user" in patch) && !("key" in patch);
  if (action === "delete") return type === "Token" ? hasPermission(user, "TOKEN_DELETE") : owns && type !== "User";
  if (action === "create") {
    if (documentType(type).hasAuthor) return source.author === user._id;
    if (parent && type !== "Token") return owns;
    const permission = CREATE_PERMISSIONS[type];
    return permission !== undefined && hasPermission(user, permission);
  }
  const keys = Object.keys(patch).map(targetKey);
  const allowed = PLAYER_KEYS[type];
  if (allowed && keys.some((key) => key !== "_id" && !allowed.includes(key))) return false;
  if (keys.includes("ownership") || (keys.includes("author") && patch.author !== user._id)) return false;
  return owns || type === "Combat";
}

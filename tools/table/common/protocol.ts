import type { Data } from "./objects.ts";

export type Action = "create" | "update" | "delete";

/** One document on the way down from a top-level document to an embedded one. */
export interface Step {
  type: string;
  id: string;
}

/** `entries` are whole sources to create, patches with an `_id` to update, or bare `{_id}`s to delete. */
export interface Operation {
  action: Action;
  type: string;
  parents: Step[];
  pack: string | null;
  entries: Data[];
  options: Data;
}

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: string;
  packageType: "system" | "world";
  packageName: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: (Pick<PackMetadata, "name" | "label" | "type" | "system" | "ownership" | "flags"> & { path: string })[];
  packFolders?: Data[];
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  flags?: Data;
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  manifest: Manifest;
  documents: Record<string, Data[]>;
  packs: PackSummary[];
  online: Record<string, string | null>;
}

export type Request =
  | { kind: "modify"; operation: Operation }
  | { kind: "readPack"; pack: string; id?: string }
  | { kind: "createPack"; name: string; label: string; type: string }
  | { kind: "readTemplate"; path: string }
  | { kind: "view"; sceneId: string | null }
  | { kind: "emit"; event: string; args: unknown[] };

/** `requestId` is set only on the copy that goes to the tab that asked. */
export type Notice = { requestId?: number } & (
  | Welcome
  | { kind: "modified"; operation: Operation; userId: string }
  | { kind: "packCreated"; pack: PackSummary }
  | { kind: "presence"; userId: string; active: boolean; sceneId: string | null }
  | { kind: "emitted"; event: string; args: unknown[]; userId: string }
  | { kind: "packRead"; documents: Data[] }
  | { kind: "templateRead"; text: string }
  | { kind: "refused"; reason: string }
);

export const INDEX_FIELDS = ["_id", "name", "img", "type", "folder", "sort"];

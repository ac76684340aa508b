import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import { documentType, subTypesOf, typesWithin } from "../common/document-types.ts";
import { asData, asList, isValidId, randomID, type Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import { sanitizeAt } from "./sanitize.ts";

// What the server does to data on its way in.

export interface Intake {
  manifest: Manifest;
  userId: string;
}

let lastStamp = 0;

/** Never repeats, so that creation order survives a restart. */
const stamp = (): number => (lastStamp = Math.max(Date.now(), lastStamp + 1));

function checkSubType(type: string, subType: unknown, manifest: Manifest): void {
  if (!documentType(type).coreTypes || subTypesOf(type, manifest).includes(String(subType))) return;
  throw new Error(`"${String(subType)}" is not a type of ${type} that ${manifest.id} declares.`);
}

function sanitize(type: string, subType: unknown, data: Data, manifest: Manifest): void {
  const declared = manifest.documentTypes?.[type]?.[String(subType)]?.htmlFields ?? [];
  const paths = [...(documentType(type).htmlFields ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) sanitizeAt(data, path.split("."));
}

function admitChildren(type: string, data: Data, intake: Intake): void {
  for (const childType of typesWithin(type)) {
    const children = asList(data[documentType(childType).collection]);
    for (const child of children) admitSource(childType, child, intake);
    const ids = new Set(children.map(({ _id }) => _id));
    if (ids.size < children.length) throw new Error(`Two ${childType} documents in one ${type} share an _id.`);
  }
}

function admitSource(type: string, source: Data, intake: Intake): void {
  const { manifest, userId } = intake;
  source._id ??= randomID();
  if (!isValidId(source._id)) throw new Error(`"${String(source._id)}" is not a valid _id for a ${type}.`);
  const subType = source.type ?? documentType(type).coreTypes?.[0];
  checkSubType(type, subType, manifest);
  sanitize(type, subType, source, manifest);
  admitChildren(type, source, intake);
  if (documentType(type).withoutStats) return;
  const now = stamp();
  source._stats = {
    ...asData(source._stats),
    systemId: manifest.id,
    systemVersion: manifest.version,
    createdTime: now,
    modifiedTime: now,
    lastModifiedBy: userId,
  };
}

/** Checks and completes a new document, in place. Its creator owns it. */
export function admitCreation(type: string, source: Data, intake: Intake): Data {
  admitSource(type, source, intake);
  if (documentType(type).hasOwnership) {
    source.ownership = { default: 0, ...asData(source.ownership), [intake.userId]: DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  }
  return source;
}

export function admitPatch(type: string, patch: Data, stored: Data, intake: Intake): void {
  const { manifest, userId } = intake;
  if ("type" in patch) checkSubType(type, patch.type, manifest);
  sanitize(type, patch.type ?? stored.type, patch, manifest);
  admitChildren(type, patch, intake);
  for (const key of ["-=_id", "==_id", "-=_stats", "==_stats"]) Reflect.deleteProperty(patch, key);
  if (documentType(type).withoutStats) return;
  patch._stats = { systemVersion: manifest.version, modifiedTime: stamp(), lastModifiedBy: userId };
}

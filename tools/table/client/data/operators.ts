import { expandObject, isPlain, type Data } from "../../common/objects.ts";
import { targetKey } from "../../common/patch.ts";
import { generation, lacks } from "../core/version.ts";

export class DataFieldOperator {
  constructor(readonly value?: unknown) {}

  static create(value?: unknown): DataFieldOperator {
    return new this(value);
  }
}

export class ForcedDeletion extends DataFieldOperator {}
export class ForcedReplacement extends DataFieldOperator {}

function encode(changes: Data): Data {
  const patch: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (generation === 14 && key !== targetKey(key)) throw lacks(`the deprecated update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must be set to null.`);
    if (value instanceof ForcedDeletion) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) patch[`==${key}`] = value.value;
    else patch[key] = isPlain(value) ? encode(value) : value;
  }
  return patch;
}

/** From changes as this version writes them to a patch. */
export function toPatch(changes: Data): Data {
  return encode(expandObject(changes));
}

/** From a patch to changes as this version's hooks see them. */
export function fromPatch(patch: Data): Data {
  if (generation === 13) return patch;
  const decode = (key: string, value: unknown): unknown => {
    if (key.startsWith("-=")) return new ForcedDeletion();
    if (key.startsWith("==")) return new ForcedReplacement(value);
    return isPlain(value) ? fromPatch(value) : value;
  };
  return Object.fromEntries(Object.entries(patch).map(([key, value]) => [targetKey(key), decode(key, value)]));
}

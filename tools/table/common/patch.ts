import { asData, deepClone, equals, isEmpty, isPlain, isUnsafeKey, type Data } from "./objects.ts";

// A patch is a change as it travels: nested JSON in which "-=key" deletes, "==key" replaces and arrays go whole.

export const targetKey = (key: string): string => key.replace(/^(-=|==)/, "");

export function applyPatch(target: Data, patch: Data): Data {
  for (const [written, value] of Object.entries(patch)) {
    const key = targetKey(written);
    if (isUnsafeKey(key) || value === undefined) continue;
    if (written.startsWith("-=")) Reflect.deleteProperty(target, key);
    else if (isPlain(value)) target[key] = applyPatch(written === key ? asData(target[key]) : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The smallest patch that turns `before` into `after`. */
export function diffPatch(before: Data, after: Data): Data {
  const patch: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, next] = [before[key], after[key]];
    if (isPlain(old) && isPlain(next)) {
      const inner = diffPatch(old, next);
      if (!isEmpty(inner)) patch[key] = inner;
    } else if (next === undefined) {
      if (old !== undefined) patch[`-=${key}`] = null;
    } else if (!equals(old, next)) patch[key] = deepClone(next);
  }
  return patch;
}

/** The same patch with the values that `result` holds, and without the keys that it lacks. */
export function restatePatch(patch: Data, result: Data): Data {
  const restated: Data = {};
  for (const [written, value] of Object.entries(patch)) {
    const held = result[targetKey(written)];
    if (written.startsWith("-=")) restated[written] = null;
    else if (written in result && isPlain(value) && isPlain(held)) restated[written] = restatePatch(value, held);
    else if (held !== undefined) restated[written] = deepClone(held);
  }
  return restated;
}

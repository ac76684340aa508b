export type Data = Record<string, unknown>;

/** True for `{…}` literals and parsed JSON; false for arrays and class instances. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // A test may pass an object from another window, whose `Object.prototype` is not this one.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isPlain) : []);

export function mapValues(data: Data, change: (value: unknown, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));
}

/** Like Foundry's, it returns sets, maps and class instances as they are. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  return isPlain(original) ? (mapValues(original, deepClone) as T) : original;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => equals(x, b[i]));
  if (isPlain(a) && isPlain(b)) return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
  return a === b;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export const isUnsafeKey = (key: string): boolean => ["__proto__", "constructor", "prototype"].includes(key);

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isUnsafeKey)) return false;
  const last = keys.pop() ?? path;
  let target = object;
  for (const key of keys) {
    const next = (target[key] ??= {});
    if (!isObject(next)) throw new Error(`Cannot set "${path}": "${key}" is not an object.`);
    target = next;
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(flat: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlain(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(nested: Data): Data {
  return Object.fromEntries(
    Object.entries(nested).flatMap(([key, value]) =>
      isPlain(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");
}

export const isValidId = (id: unknown): id is string => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

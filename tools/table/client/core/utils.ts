import { ROUTE_PREFIX } from "../../common/constants.ts";
import { asData, deepClone, equals, expandObject, isEmpty, isPlain, type Data } from "../../common/objects.ts";
import { targetKey } from "../../common/patch.ts";
import { toPatch } from "../data/operators.ts";
import { generation, lacks } from "./version.ts";

export {
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  randomID,
  setProperty,
} from "../../common/objects.ts";
export { Collection } from "./collection.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeInto(target: Data, other: Data, insert: boolean, options: MergeOptions): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const operate = options.performDeletions ?? options.applyOperators;
  for (const [written, value] of Object.entries(other)) {
    const key = operate ? targetKey(written) : written;
    if (key !== written) Reflect.deleteProperty(target, key);
    if (operate && written.startsWith("-=")) continue;
    const held = target[key];
    if (recursive && isPlain(held) && isPlain(value)) mergeInto(held, value, insertValues, options);
    else if (key in target ? overwrite : insert) {
      target[key] = isPlain(value) ? mergeInto({}, value, true, { ...options, insertValues: true }) : value;
    }
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const foreign = generation === 13 ? "applyOperators" : "performDeletions";
  if (foreign in options) throw lacks(`mergeObject's option ${foreign}`);
  const changes = options.applyOperators ? toPatch(other) : expandObject(other);
  const target = options.inplace === false ? deepClone(original) : original;
  return mergeInto(target, changes, options.insertKeys ?? true, options);
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    if (isPlain(value) && isPlain(original[key])) {
      const nested = diffObject(asData(original[key]), value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equals(original[key], value)) diff[key] = value;
  }
  return diff;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function getRoute(path: string): string {
  return ROUTE_PREFIX + path.replace(/^\/|\/$/g, "");
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

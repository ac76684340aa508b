import { isPlain } from "../../common/objects.ts";

/** Merges as application options do: objects deeply, arrays end to end, anything else replaced. */
export function mergeOptions<Target extends object>(target: Target, source: object): Target {
  for (const [key, value] of Object.entries(source)) {
    const current: unknown = Reflect.get(target, key);
    if (Array.isArray(value)) Reflect.set(target, key, [...(Array.isArray(current) ? current : []), ...value]);
    else if (isPlain(value)) Reflect.set(target, key, mergeOptions(isPlain(current) ? current : {}, value));
    else Reflect.set(target, key, value);
  }
  return target;
}

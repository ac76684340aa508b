import { isObject } from "../../common/objects.ts";
import { lacks } from "./version.ts";

/** Names that the language, the console and test runners look for on any object. */
const PROBES = /^(then|toJSON|nodeType|asymmetricMatch|\$\$typeof|__.*|@@.*)$/;

/** Wraps an object so that reading a member it lacks throws. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.test(key)) return Reflect.get(target, key, receiver);
      throw lacks(`${name}.${key}`);
    },
  });
}

/** Adds members, getters included, to a global namespace such as "foundry.applications.api"; "" is the page's globals. */
export function provide(path: string, members: object): void {
  let target: object = globalThis;
  const keys = path ? path.split(".") : [];
  for (const [depth, key] of keys.entries()) {
    if (!(key in target)) Reflect.set(target, key, strict(keys.slice(0, depth + 1).join("."), {}));
    const next: unknown = Reflect.get(target, key);
    if (!isObject(next)) throw new Error(`"${key}" in "${path}" is not a namespace.`);
    target = next;
  }
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}

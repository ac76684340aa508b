import { RuleError } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "./defaults.ts";
import { isRecord, resolve } from "./overrides.ts";
import type { HouseOverrides, HouseRules } from "./types.ts";

function refuseUnknownSettings(changes: unknown, defaults: unknown, path: string[] = []): void {
  if (!isRecord(changes) || !isRecord(defaults)) return;
  for (const [key, value] of Object.entries(changes)) {
    if (!Object.hasOwn(defaults, key)) throw new RuleError("unknownSetting", { field: [...path, key].join(".") });
    refuseUnknownSettings(value, defaults[key], [...path, key]);
  }
}

/** The defaults with these changes. A misspelt setting is refused, because it would silently change nothing. */
export function completeRules(changes: HouseOverrides): HouseRules {
  refuseUnknownSettings(changes, DEFAULT_HOUSE_RULES);
  return resolve(changes);
}

/** No other argument of the rules is an object with only the keys `rift` and `lua`. */
function isHouseRules(value: unknown): value is HouseOverrides {
  return isRecord(value) && Object.keys(value).every((key) => Object.hasOwn(DEFAULT_HOUSE_RULES, key));
}

/**
 * A copy of a module whose functions complete the house rules that they are given as their last, optional argument.
 * This happens once, where a macro calls in, so the rules themselves and the lab's inner loop only see whole rules.
 */
export function acceptingPartialRules<Module extends object>(module: Module): Module {
  const handler: ProxyHandler<CallableFunction> = {
    apply(target, self, args: unknown[]) {
      // A function's length counts only the arguments that it requires.
      const last = args.length > target.length ? args.at(-1) : undefined;
      return Reflect.apply(target, self, isHouseRules(last) ? args.with(-1, completeRules(last)) : args);
    },
  };
  const functions = Object.entries(module).flatMap(([name, member]) =>
    typeof member === "function" ? [[name, new Proxy(member, handler)]] : [],
  );
  return { ...module, ...Object.fromEntries(functions) };
}

/** The rules as macros get them. They are those of `index.ts`, except that they also accept partial house rules. */
import { acceptingPartialRules } from "./house/partial.ts";
import * as rules from "./index.ts";

export * from "./index.ts";

export const abilities = acceptingPartialRules(rules.abilities);
export const durations = acceptingPartialRules(rules.durations);
export const lua = acceptingPartialRules(rules.lua);
export const rift = acceptingPartialRules(rules.rift);

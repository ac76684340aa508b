export * as house from "./house/index.ts";
export { DEFAULT_HOUSE_RULES } from "./house/defaults.ts";
export type { HouseOverrides, HouseRules } from "./house/types.ts";
export { type ErrorCode, type ErrorData, refusalOf, RuleError } from "./errors.ts";
export type { Addend, Sum } from "./numbers.ts";

export { DEFAULT_HOUSE_RULES } from "./defaults.ts";
export { findEntry } from "./entries.ts";
export { diff, resolve } from "./overrides.ts";
export type * from "./types.ts";
export { PRESET } from "./preset.ts";

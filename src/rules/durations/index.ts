export * from "./clocks.ts";
export * from "./conditions.ts";
export * from "./counters.ts";
export * from "./modifiers.ts";
export * from "./tempo.ts";
export * from "./turn-starts.ts";

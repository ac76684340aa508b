export * from "./ability.ts";
export * from "./amounts.ts";
export * from "./availability.ts";
export * from "./check.ts";
export * from "./conditions.ts";
export * from "./main-effect.ts";
export * from "./recipients.ts";
export * from "./turn-start.ts";

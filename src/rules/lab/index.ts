// The balance lab. It stays out of the rules' index.ts, which loads with every world, and is exported by standalone.ts.
export { counterSurvival } from "./counter-tables.ts";
export * from "./encounters.ts";
export * from "./exact.ts";
export { forecast, howMany } from "./forecast.ts";
export { type Plan, planHitChance, PLANS } from "./lua-tables.ts";
export { riftDamageDistribution, taskChance } from "./rift-tables.ts";
export * from "./setup.ts";
export * from "./simulation.ts";
export type { Estimate } from "./statistics.ts";
export type { Series, Table } from "./table.ts";
export { forecastOf, VERDICT_LIMITS, verdictOf } from "./verdict.ts";
export * from "./warnings.ts";

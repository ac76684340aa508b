// The parts that only the house-rules editor needs. They stay out of index.ts, which loads with every world.
export { CATALOG } from "./catalog.ts";
export * from "./edit.ts";
export * from "./fields.ts";
export * from "./file.ts";
export { HOUSE_CODES, type HouseProblem } from "./problems.ts";
export * from "./rebase.ts";
export * from "./salvage.ts";

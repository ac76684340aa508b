import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { counterLengthTable, counterTable } from "./counter-tables.ts";
import { hitTable, luaDamageTable, type LuaOptions } from "./lua-tables.ts";
import { opposedTable, riftDamageTable, type RiftOptions, successTable, taskTable } from "./rift-tables.ts";
import type { Game } from "./setup.ts";
import type { Table } from "./table.ts";

export type TableOptions = RiftOptions & LuaOptions;

const BUILDERS = {
  success: successTable,
  opposed: (options, house) => opposedTable("active", options, house),
  reaction: (options, house) => opposedTable("reacting", options, house),
  task: taskTable,
  riftDamage: riftDamageTable,
  hit: hitTable,
  luaDamage: luaDamageTable,
  counters: counterTable,
  counterLength: counterLengthTable,
} satisfies Record<string, (options: TableOptions, house: typeof DEFAULT_HOUSE_RULES) => Table>;

export type TableId = keyof typeof BUILDERS;

/** The tables that each game offers. Both games use counters. */
export const GAME_TABLES: Record<Game, readonly TableId[]> = {
  rift: ["success", "opposed", "reaction", "task", "riftDamage", "counters", "counterLength"],
  lua: ["hit", "luaDamage", "counters", "counterLength"],
};

/** The options that change each table. */
export const TABLE_OPTIONS: Record<TableId, readonly (keyof TableOptions)[]> = {
  success: ["edge"],
  opposed: ["gap", "edge"],
  reaction: ["gap", "edge"],
  task: ["bonus", "gap", "edge"],
  riftDamage: ["bonus", "gap", "edge"],
  hit: ["attribute"],
  luaDamage: ["level", "attribute"],
  counters: [],
  counterLength: [],
};

export function exactTable(id: TableId, options: TableOptions = {}, house = DEFAULT_HOUSE_RULES): Table {
  return BUILDERS[id](options, house);
}

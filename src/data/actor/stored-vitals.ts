/** Between the vitals that the rules work on and what an actor of either game stores. */
import type { lua } from "../../rules/index.ts";
import type { Receipt } from "../receipts.ts";
import type { Being } from "./being.ts";
import { LuaBeingData } from "./lua-being.ts";
import { storedValue } from "./vitals.ts";

/** Dungeon Rift's Vida moves by the same arithmetic, with no Energia and no window. */
export function vitalsOf(being: Being): lua.FullVitals {
  if (being instanceof LuaBeingData) return being.vitals;
  const { value, max } = being.vidaPool;
  return { vida: value, maxVida: max, energia: 0, maxEnergia: 0, dyingTurns: 0, dead: false };
}

/**
 * A lowered maximum hides the part of a stored value above it, which comes back when the maximum does. A receipt keeps
 * that value, under `hidden`, so that undo does not mistake a pool at its lowered maximum for an unhurt one.
 */
const POOLS = [
  { pool: "vida", max: "maxVida", hidden: "storedVida" },
  { pool: "energia", max: "maxEnergia", hidden: "storedEnergia" },
] as const;

export function hiddenValues(being: Being): Receipt["amounts"] {
  const vitals = vitalsOf(being);
  return Object.fromEntries(
    POOLS.flatMap(({ pool, max, hidden }) => {
      const stored = foundry.utils.getProperty(being._source, `${pool}.value`);
      return typeof stored === "number" && stored >= vitals[max] ? [[hidden, stored]] : [];
    }),
  );
}

/** The update that stores a state. A pool that has not moved is left as it is stored. */
export function vitalsUpdate(
  being: Being,
  after: lua.FullVitals,
  kept: Receipt["amounts"] = {},
): Record<string, unknown> {
  const before = vitalsOf(being);
  const update: Record<string, unknown> =
    being instanceof LuaBeingData ? { "system.dyingTurns": after.dyingTurns, "system.dead": after.dead } : {};
  for (const { pool, max, hidden } of POOLS.filter(({ pool }) => after[pool] !== before[pool])) {
    const restored = (kept[hidden] ?? -1) >= after[max] ? kept[hidden] : null;
    update[`system.${pool}.value`] = storedValue({ value: after[pool], max: after[max] }) ?? restored;
  }
  return update;
}

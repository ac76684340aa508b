/** Converts between the rules' vitals and what an actor of either game stores. */
import type { lua } from "../../rules/index.ts";
import type { Receipt } from "../receipts.ts";
import type { FighterData } from "./fighter.ts";
import { LuaBaseData } from "./lua-base.ts";
import { storedValue } from "./vitals.ts";

/** Dungeon Rift's Vida moves by the same arithmetic, with no Energia and no window. */
export function vitalsOf(fighter: FighterData): lua.FullVitals {
  if (fighter instanceof LuaBaseData) return fighter.vitals;
  const { value, max } = fighter.vidaPool;
  return { vida: value, maxVida: max, energia: 0, maxEnergia: 0, dyingTurns: 0, dead: false };
}

/**
 * A lowered maximum hides the part of a stored value above it, which comes back when the maximum does. A receipt keeps
 * that value, under `hidden`, so that undo does not mistake a pool at its lowered maximum for an unhurt one.
 */
const RESOURCES = [
  { pool: "vida", max: "maxVida", hidden: "storedVida" },
  { pool: "energia", max: "maxEnergia", hidden: "storedEnergia" },
] as const;

export function hiddenValues(fighter: FighterData): Receipt["amounts"] {
  const vitals = vitalsOf(fighter);
  return Object.fromEntries(
    RESOURCES.flatMap(({ pool, max, hidden }) => {
      const stored = foundry.utils.getProperty(fighter._source, `${pool}.value`);
      return typeof stored === "number" && stored >= vitals[max] ? [[hidden, stored]] : [];
    }),
  );
}

/** The update that stores a state. A pool that has not moved is left as it is stored. */
export function vitalsUpdate(
  fighter: FighterData,
  after: lua.FullVitals,
  kept: Receipt["amounts"] = {},
): Record<string, unknown> {
  const before = vitalsOf(fighter);
  const update: Record<string, unknown> =
    fighter instanceof LuaBaseData ? { "system.dyingTurns": after.dyingTurns, "system.dead": after.dead } : {};
  for (const { pool, max, hidden } of RESOURCES.filter(({ pool }) => after[pool] !== before[pool])) {
    const restored = (kept[hidden] ?? -1) >= after[max] ? kept[hidden] : null;
    update[`system.${pool}.value`] = storedValue({ value: after[pool], max: after[max] }) ?? restored;
  }
  return update;
}

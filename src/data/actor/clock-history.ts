import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";

const ENTRIES_KEPT = 30;

/** Who or what moves a clock. `FL.Clock.Cause.<by>` words it. */
export interface Cause {
  by: "hand" | "test" | "round" | "hour" | "day" | "chain" | "restart" | "undo";
  /** The name of the user, the roller or the other clock. Leave it out if players must not learn it. */
  name?: string;
  /** The id of that user or clock. */
  source?: string;
  /** The key of the move's receipt, if it has one. */
  id?: string;
  /** The ids of the clocks whose gatilhos led here. */
  chain?: string[];
}

const entrySchema = () => ({
  id: text(),
  at: integer(),
  by: text(),
  name: text(),
  source: text(),
  change: integer(),
  /** The segments filled afterwards. */
  filled: integer(),
  undone: flag(),
});

export type HistoryEntry = ValuesOf<ReturnType<typeof entrySchema>>;

/** Newest first. */
export const historyField = () => list(group(entrySchema()));

export function byHand(): Cause {
  return { by: "hand", name: game.user.name, source: game.user.id };
}

export function withEntry(history: HistoryEntry[], cause: Cause, change: number, filled: number): HistoryEntry[] {
  const { id = foundry.utils.randomID(), by, name = "", source = "" } = cause;
  return [{ id, at: Date.now(), by, name, source, change, filled, undone: false }, ...history].slice(0, ENTRIES_KEPT);
}

/**
 * A player may undo only their own manual moves. A restart cannot be undone, because its gatilho has already happened.
 */
export function mayUndo({ by, source, undone }: HistoryEntry): boolean {
  if (undone || by === "undo" || by === "restart") return false;
  return game.user.isGM || (by === "hand" && source === game.user.id);
}

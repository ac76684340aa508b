/** A clock's history, which is read from its receipts: every move writes one. */
import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";
import { KEPT_WITHOUT_CARD, receiptSchema } from "../receipts.ts";

/** Who or what moves a clock. `FL.Clock.Cause.<by>` words it. */
export interface Cause {
  by: "hand" | "test" | "ability" | "round" | "hour" | "day" | "chain" | "restart" | "undo";
  /** The name of the user, the roller or the other clock. Leave it out if players must not learn it. */
  name?: string;
  /** The id of that user or clock. */
  source?: string;
  /** The ids of the clocks whose gatilhos led here. */
  chain?: string[];
}

const moveSchema = () => ({
  at: integer(),
  by: text(),
  name: text(),
  source: text(),
  /** The segments filled afterwards. */
  filled: integer(),
});

/**
 * Its `amounts` are the `segments` that really moved, those `waiting` for room in a full clock, and those `lost` past
 * the limit on laps. `refills` is 1 if undoing the move would fill a clock whose gatilho had already happened.
 */
export const clockReceiptSchema = () => ({ ...receiptSchema(), move: group(moveSchema()) });

export type ClockReceipt = ValuesOf<ReturnType<typeof clockReceiptSchema>>;

const entrySchema = () => ({ ...moveSchema(), id: text(), change: integer(), undone: flag() });

export type HistoryEntry = ValuesOf<ReturnType<typeof entrySchema>>;

/** Only the moves from format version 1 are stored here. Preparing a clock puts the later ones before them. */
export const historyField = () => list(group(entrySchema()));

export function byHand(): Cause {
  return { by: "hand", name: game.user.name, source: game.user.id };
}

/** Newest first. */
export function historyOf(receipts: Record<string, ClockReceipt>, stored: HistoryEntry[]): HistoryEntry[] {
  const moves = Object.entries(receipts)
    .map(([id, { move, amounts, undone }]) => ({ ...move, id, change: amounts.segments ?? 0, undone }))
    .filter(({ by, change }) => by === "restart" || (by && change))
    .sort((a, b) => b.at - a.at);
  const earlier = stored.map((entry) => ({ ...entry, undone: entry.undone || Boolean(receipts[entry.id]?.undone) }));
  return [...moves, ...earlier].slice(0, KEPT_WITHOUT_CARD);
}

/**
 * A player may undo only their own manual moves. A restart is undone by undoing the move that led to it.
 */
export function mayUndo({ by, source, undone }: HistoryEntry): boolean {
  if (undone || by === "undo" || by === "restart") return false;
  return game.user.isGM || (by === "hand" && source === game.user.id);
}

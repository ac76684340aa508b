/** The changes that a clock can undergo, and what each does to its count and its receipts. See `change-log.ts`. */
import { isOneOf } from "../../rules/common/check.ts";
import {
  afterMove,
  afterRestart,
  afterTakingBack,
  type ClockCount,
  type ClockShape,
  completesClock,
} from "../../rules/durations/clock-count.ts";
import { durations } from "../../rules/index.ts";
import { type Change, type ChangeLog, nextTime, type State } from "../change-log.ts";
import type { ReceiptHolder } from "../receipts.ts";
import type { Cause, ClockReceipt } from "./clock-history.ts";

type Reading = { of: string; at: number };

interface ClockValues extends ClockCount {
  chain: string[];
  marks: Reading[];
  remainder: number;
}

export type ClockState = State<ClockValues, ClockReceipt>;

interface Settings extends ClockShape {
  pace: string;
  paused: boolean;
}

interface Clock extends ReceiptHolder<ClockReceipt> {
  readonly _source: ClockValues & Settings & { receipts: Record<string, ClockReceipt>; changeLog: object };
}

/** The key of a change's receipt, and that receipt's `at` and `by`. */
export interface Stamp {
  key: string;
  at: number;
  by: string;
}

export type ClockChange = Change & { time: number } & (
    | { type: "move"; stamp: Stamp; segments: number; cause: Cause }
    /** `segments` is used only for a move from format version 1 that has no receipt. */
    | { type: "undo"; stamp: Stamp; segments: number; cause: Cause }
    /** With `skips`, the time passes as if the clock were paused. */
    | { type: "time"; stamp: Stamp; readings: Reading[]; skips?: boolean }
    | { type: "countFrom"; readings: Reading[] }
    | { type: "shrinkToFull" }
    | { type: "fired"; completion: number }
  );

type ChangeOf<Type> = Extract<ClockChange, { type: Type }>;

/** The stamp and the time of a change that no card asked for. */
export function withoutCard(key = foundry.utils.randomID()): { stamp: Stamp; time: number } {
  const time = nextTime();
  return { stamp: { key, at: time, by: "" }, time };
}

/** Writes a move's receipt. It is timed after all the others, since users' computers disagree about the time. */
function recorded(
  { values, receipts }: ClockState,
  { stamp, time, cause }: { stamp: Stamp; time: number; cause: Cause },
  amounts: ClockReceipt["amounts"],
): ClockState {
  const at = Math.max(time, ...Object.values(receipts).map(({ move }) => move.at + 1));
  const move = { at, by: cause.by, name: cause.name ?? "", source: cause.source ?? "", filled: values.filled };
  const receipt = { at: stamp.by ? stamp.at : at, by: stamp.by, undone: false, amounts, conditions: "", move };
  return { values, receipts: { ...receipts, [stamp.key]: receipt } };
}

/** Offers `room` to the moves that found the clock full, oldest first. With null, they stop waiting. */
function admitWaiting(all: ClockState["receipts"], room: number | null): [ClockState["receipts"], number] {
  const receipts = { ...all };
  let admitted = 0;
  for (const [key, receipt] of Object.entries(all).sort(([, a], [, b]) => a.move.at - b.move.at)) {
    const { segments = 0, waiting = 0 } = receipt.amounts;
    if (!waiting || receipt.undone) continue;
    const taken = Math.min(waiting, (room ?? 0) - admitted);
    admitted += taken;
    const amounts = { ...receipt.amounts, segments: segments + taken, waiting: room === null ? 0 : waiting - taken };
    receipts[key] = { ...receipt, amounts };
  }
  return [receipts, admitted];
}

function move(state: ClockState, shape: ClockShape, asked: Omit<ChangeOf<"move">, "type">): ClockState {
  const { stamp, segments, cause } = asked;
  if (stamp.key in state.receipts) return state;
  const { count, change } = afterMove(state.values, shape, segments);
  if (!change && !stamp.by) return state;
  const surplus = Math.max(0, segments - change);
  const amounts = {
    segments: change,
    // A card's segments that find no room still count if an earlier move is undone.
    ...(surplus > 0 && (shape.restarts ? { lost: surplus } : stamp.by && { waiting: surplus })),
    ...(change < 0 && state.values.filled >= shape.size && count.fired >= count.completions && { refills: 1 }),
  };
  const chain = completesClock(state.values, shape, segments) ? (cause.chain ?? []) : state.values.chain;
  const [receipts] = change ? admitWaiting(state.receipts, null) : [state.receipts];
  return recorded({ values: { ...state.values, ...count, chain }, receipts }, asked, amounts);
}

/** An undo has a receipt of its own, so that the history lists it. */
function undoKey({ key }: Stamp): string {
  return `${key}Undo`;
}

/** A card's move that is undone before it is made gets a receipt all the same, which stops it from being made. */
function undo(state: ClockState, shape: ClockShape, { stamp, time, cause, ...asked }: ChangeOf<"undo">): ClockState {
  const { values } = state;
  const receipt = state.receipts[stamp.key] ?? {
    at: stamp.at,
    by: stamp.by,
    undone: false,
    amounts: { segments: asked.segments },
    conditions: "",
    move: { at: 0, by: "", name: "", source: "", filled: 0 },
  };
  if (receipt.undone) return state;
  const { segments = 0, refills = 0 } = receipt.amounts;
  const undone = { ...state.receipts, [stamp.key]: { ...receipt, undone: true } };
  if (!segments) return { values, receipts: undone };
  const [receipts, admitted] = admitWaiting(undone, segments > 0 ? segments : null);
  const { count, change } =
    segments > 0 ? afterTakingBack(values, shape, segments - admitted) : afterMove(values, shape, -segments);
  // Putting back what was taken from a finished clock is not a second completion.
  const completions = refills && !shape.restarts ? values.completions : count.completions;
  const row = { stamp: { key: undoKey(stamp), at: time, by: "" }, time, cause };
  const next = { values: { ...values, ...count, completions, chain: [] }, receipts };
  return recorded(next, row, { segments: change - admitted });
}

/** R22: only time beyond a clock's marks counts, so the same readings never move it twice. */
function passTime(state: ClockState, settings: Settings, asked: ChangeOf<"time">): ClockState {
  const { pace, paused } = settings;
  if (!isOneOf(durations.PACES, pace)) return state;
  const period = pace === "hour" ? durations.PACE_SECONDS.hour : 1;
  let { remainder } = state.values;
  let segments = 0;
  let hasMoved = !state.values.marks.some(({ of }) => of === pace);
  const marks = asked.readings.map(({ of, at }) => {
    // A combat that began after the clock counts from its first round.
    const mark = state.values.marks.find((one) => one.of === of)?.at ?? (of === pace ? at : 0);
    const next = durations.advanceTempo({ mark, remainder }, at, period, paused || asked.skips);
    remainder = next.remainder;
    segments += next.segments;
    hasMoved ||= next.mark !== mark;
    return { of, at: next.mark };
  });
  if (!hasMoved) return state;
  const marked = { ...state, values: { ...state.values, marks, remainder } };
  return move(marked, settings, { ...asked, segments, cause: { by: pace } });
}

function markFired(state: ClockState, shape: ClockShape, { completion, time }: ChangeOf<"fired">): ClockState {
  if (state.values.fired >= completion) return state;
  // A clash may have taken the completion away after its gatilho happened. Its number must not be used again.
  const missing = Math.max(0, completion - state.values.completions);
  const { completions, takenBack } = state.values;
  const fired = {
    ...state.values,
    fired: completion,
    completions: completions + missing,
    takenBack: takenBack + missing,
  };
  const restarted = afterRestart(fired, shape);
  if (restarted === fired) return { ...state, values: fired };
  const row = { stamp: { key: `restart${completion}`, at: time, by: "" }, time, cause: { by: "restart" } } as const;
  return recorded({ ...state, values: { ...fired, ...restarted } }, row, { segments: 0 });
}

function apply(state: ClockState, settings: Settings, change: ClockChange): ClockState {
  const withValues = (values: Partial<ClockValues>): ClockState => ({
    ...state,
    values: { ...state.values, ...values },
  });
  switch (change.type) {
    case "move":
      return move(state, settings, change);
    case "undo":
      return undo(state, settings, change);
    case "time":
      return passTime(state, settings, change);
    case "countFrom":
      return withValues({ marks: change.readings, remainder: 0 });
    case "shrinkToFull":
      return withValues({ completions: state.values.completions + 1, chain: [] });
    case "fired":
      return markFired(state, settings, change);
  }
}

/** The segments that a change moved, given the states before and after it. */
export function segmentsMoved(change: ClockChange, before: ClockState, after: ClockState): number {
  if (!("stamp" in change) || after === before) return 0;
  const key = change.type === "undo" ? undoKey(change.stamp) : change.stamp.key;
  return after.receipts[key]?.amounts.segments ?? 0;
}

/** `settings` holds what the same update changes about the clock itself, such as its size. */
export function clockLog(
  clock: Clock,
  settings: Partial<Settings> = {},
): ChangeLog<ClockValues, ClockChange, ClockReceipt> {
  const { filled, carried, completions, fired, takenBack, chain, marks, remainder, receipts } = clock._source;
  return {
    holder: clock,
    stored: { values: { filled, carried, completions, fired, takenBack, chain, marks, remainder }, receipts },
    apply: (state, change) => apply(state, { ...clock._source, ...settings }, change),
  };
}

import { timeReadings } from "../../platform/game-time.ts";
import { Refusal } from "../../platform/refusal.ts";
import { removal } from "../../platform/version.ts";
import { integer as checkInteger, isOneOf, oneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import {
  addToChanges,
  changeLogField,
  currentState,
  takeAsPlainUpdate,
  loggedUpdate,
  nextTime,
} from "../change-log.ts";
import { flag, group, html, integer, keyed, list, text, type ValuesOf } from "../fields.ts";
import { receiptKey, type ReceiptRef } from "../receipts.ts";
import { byHand, clockReceiptSchema, historyField, historyOf } from "./clock-history.ts";
import { type ClockChange, clockLog, withoutCard } from "./clock-log.ts";

export const VISIBILITIES = ["public", "secret", "hidden"] as const;

const schema = () => ({
  kind: text("progresso"),
  size: integer(6),
  filled: integer(),
  /** `secret` shows players the clock but neither its size nor its progress. */
  visibility: text("public"),
  /** Whether players who do not own it may link their tests to it. */
  open: flag(true),
  description: html(),
  example: flag(),
  /** The gatilho's text. Its macro and its chained clock are in `trigger-effects.ts`. */
  trigger: text(),
  restarts: flag(),
  /** Segments beyond the last, kept for after the restart. */
  carried: integer(),
  /** The gatilho is due while the clock is full and `fired` is behind `completions`. */
  completions: integer(),
  fired: integer(),
  /** How many of the completions were undone. */
  takenBack: integer(),
  /** The clocks whose gatilhos led to the latest completion, by id. */
  chain: list(text()),
  pace: text("round"),
  paused: flag(),
  /** The highest reading seen of each source of time, and the seconds not yet worth a segment. */
  marks: list(group({ of: text(), at: integer() })),
  remainder: integer(),
  history: historyField(),
  receipts: keyed(group(clockReceiptSchema())),
  receiptsDroppedUntil: integer(),
  changeLog: changeLogField(),
});
type Schema = ReturnType<typeof schema>;
export type ClockSource = ValuesOf<Schema>;

export interface ClockMove {
  /** The segments that it moved and that still stand. */
  segments: number;
  /** Those that were dropped, because too many laps were waiting. */
  lost: number;
  undone: boolean;
}

/** R21, R22: a Relógio. */
export class ClockData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema = schema;

  check({ kind, size, filled, visibility, pace }: ClockSource): void {
    oneOf(durations.CLOCK_KINDS, kind, "kind");
    oneOf(VISIBILITIES, visibility, "visibility");
    oneOf(durations.PACES, pace, "pace");
    durations.checkClockSize(size);
    if (filled > size) throw new Refusal("FL.Clock.Refusal.overfull", { size, filled });
    checkInteger(filled, "filled", 0);
  }

  get clockKind(): durations.ClockKind {
    return isOneOf(durations.CLOCK_KINDS, this.kind) ? this.kind : "narrativa";
  }

  get isFull(): boolean {
    return this.filled >= this.size;
  }

  get isDue(): boolean {
    return this.isFull && this.fired < this.completions;
  }

  isVisibleTo(user: User.Implementation = game.user): boolean {
    return user.isGM || this.visibility !== "hidden";
  }

  showsProgressTo(user: User.Implementation = game.user): boolean {
    return user.isGM || this.visibility === "public";
  }

  /** Whether a user may link a test of their own to it. */
  mayBeTiedBy(user: User.Implementation = game.user): boolean {
    return this.isVisibleTo(user) && (this.open || this.parent.testUserPermission(user, "OWNER"));
  }

  /** The move by which this user leaves exactly so many segments filled. */
  moveTo(filled: number, size = this.size): ClockChange {
    const segments = filled - Math.min(this.filled, size) - (this.restarts ? this.carried : 0);
    return { type: "move", sets: "filled", ...withoutCard(), segments, cause: byHand() };
  }

  /** After a clash, the count and the receipts are not the stored ones. See `change-log.ts`. */
  override prepareDerivedData(): void {
    const log = clockLog(this);
    const state = currentState(log);
    if (state !== log.stored)
      Object.assign(this, foundry.utils.deepClone({ ...state.values, receipts: state.receipts }));
    this.filled = Math.min(this.filled, this.size);
    this.history = historyOf(state.receipts, this._source.history);
  }

  /** A new or copied clock starts with no history, and counts time from now. */
  protected override async _preCreate(): Promise<void> {
    const { completions, pace, receipts } = this;
    const counts = { carried: 0, fired: completions, takenBack: completions, remainder: 0 };
    this.parent.updateSource({ system: { ...counts, history: [], chain: [], marks: timeReadings(pace) } });
    const removals = Object.keys(receipts).map((key) => removal("system.receipts", key));
    if (removals.length) this.parent.updateSource(Object.assign({}, ...removals));
  }

  /** A plain update of `filled`, from a macro or the sheet, enters the history and fires the gatilho like any move. */
  protected override async _preUpdate(
    changes: { system?: Partial<ClockSource> },
    options: { recursive?: boolean | undefined },
  ): Promise<void> {
    if (!changes.system || !takeAsPlainUpdate(changes, options)) return;
    const { filled = this.filled, size = this.size, kind = this.kind, pace = this.pace } = changes.system;
    // `check` is about to refuse such an update, and must find it as it was asked for.
    if (!Number.isInteger(filled) || filled < 0 || filled > size) return;
    const asked: ClockChange[] = [];
    if (filled !== this.filled) asked.push(this.moveTo(filled, size));
    else if (filled === size && !this.isFull) asked.push({ type: "shrinkToFull", sets: "size", time: nextTime() });
    if (kind !== this.kind || pace !== this.pace) {
      asked.push({ type: "countFrom", readings: timeReadings(pace), time: nextTime() });
    }
    if (asked.length) addToChanges(changes, loggedUpdate(clockLog(this, { size }), asked));
  }
}

/** The amounts of a card's move of a clock, from its receipt. Null if it has not been made, or is too old to tell. */
export function clockMoveOf(clock: ClockData, ref: ReceiptRef): ClockMove | null {
  const receipt = clock.receipts[receiptKey(clock, ref)];
  if (!receipt) return null;
  const { segments = 0, lost = 0 } = receipt.amounts;
  return { segments: receipt.undone ? 0 : segments, lost, undone: receipt.undone };
}

export function clockOf(actor: { system: object } | null | undefined): ClockData | null {
  return actor?.system instanceof ClockData ? actor.system : null;
}

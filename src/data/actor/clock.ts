import { timeReadings } from "../../platform/game-time.ts";
import { Refusal } from "../../platform/refusal.ts";
import { integer as checkInteger, isOneOf, oneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import { flag, group, html, integer, list, text, type ValuesOf } from "../fields.ts";
import { receiptsSchema } from "../receipts.ts";
import { byHand, type Cause, historyField, withEntry } from "./clock-history.ts";

export const VISIBILITIES = ["public", "secret", "hidden"] as const;
/** How many more times a clock that restarts may complete from one large move, such as a jump in time. */
export const LAPS_CARRIED = 10;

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
  /** The clocks whose gatilhos led to the latest move, by id. */
  chain: list(text()),
  pace: text("round"),
  paused: flag(),
  /** The highest reading seen of each source of time, and the seconds not yet worth a segment. */
  marks: list(group({ of: text(), at: integer() })),
  remainder: integer(),
  history: historyField(),
  ...receiptsSchema(),
});
type Schema = ReturnType<typeof schema>;
export type ClockSource = ValuesOf<Schema>;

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

  /** What a move would store, and how many segments it would really be worth. */
  afterMove(segments: number, cause: Cause): { change: number; system: Partial<ClockSource> } {
    const { filled, change } = durations.fillClock(this, segments);
    const { chain = [] } = cause;
    // A chain carries nothing over, or each link would multiply the laps of the next.
    const room = this.restarts && !chain.length ? this.size * LAPS_CARRIED - this.carried : 0;
    const surplus = Math.max(0, Math.min(segments - change, room));
    if (!change && !surplus) return { change, system: {} };
    const history = withEntry(this.history, cause, change + surplus, filled);
    const carried = change < 0 ? 0 : this.carried + surplus;
    return { change: change + surplus, system: { filled, carried, chain, history } };
  }

  /** A new or copied clock starts with no history, and counts time from now. */
  protected override async _preCreate(): Promise<void> {
    const fresh = { history: [], chain: [], carried: 0, fired: this.completions, ...startingNow(this.pace) };
    this.parent.updateSource({ system: fresh });
  }

  /** This records a macro's plain update in the history, and makes it fire the gatilho like any other move. */
  protected override async _preUpdate({ system: changed = {} }: { system?: Partial<ClockSource> }): Promise<void> {
    const { filled = this.filled, size = this.size, kind = this.kind, pace = this.pace } = changed;
    if (filled !== this.filled && !changed.history) {
      changed.history = withEntry(this.history, byHand(), filled - this.filled, filled);
      changed.chain = [];
    }
    if (filled >= size && !this.isFull) changed.completions = this.completions + 1;
    if (kind !== this.kind || pace !== this.pace) Object.assign(changed, startingNow(pace));
  }
}

function startingNow(pace: string): Partial<ClockSource> {
  return { marks: timeReadings(pace), remainder: 0 };
}

export function clockOf(actor: { system: object } | null | undefined): ClockData | null {
  return actor?.system instanceof ClockData ? actor.system : null;
}

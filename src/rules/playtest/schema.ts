/** The shape of a record, for checking files. */
import * as v from "valibot";
import { show } from "../common/errors.ts";
import { CLOCK_KINDS } from "../durations/clocks.ts";
import { COUNTER_DICE } from "../durations/counters.ts";
import { isRecord } from "../house/overrides.ts";
import { type HouseProblem, houseProblem } from "../house/problems.ts";
import { GAMES } from "../lab/setup.ts";
import { CAUSES, type CombatantFact, type Entry, type RecordedFighter, ROLL_KINDS, SIDES } from "./record.ts";

/** `fileLength` is in characters, `text` limits a name, and `depth` limits how far a fighter may nest. */
export const PLAYTEST_LIMITS = { fileLength: 40_000_000, text: 1000, depth: 16, problems: 20 } as const;

/** The last moment of the year 9999. */
const LATEST_TIME = 253_402_300_799_999;
const MOST = { amount: 1_000_000_000, rounds: 10_000, dice: 1000 };

export type PlaytestCode =
  | "notPlaytestFile"
  | "playtestFileTooLarge"
  | "playtestUnknownField"
  | "playtestBadValue"
  | "playtestTooLong"
  | "playtestNotListed"
  | "playtestBadTime"
  | "playtestBadRow";

/** Translated as `FL.Error.<code>` with `data`, like a problem of the house rules. */
export interface PlaytestProblem extends Omit<HouseProblem, "code"> {
  code: HouseProblem["code"] | PlaytestCode;
}

export function problemAt(
  field: string,
  code: PlaytestProblem["code"],
  data: HouseProblem["data"] = {},
): PlaytestProblem {
  return { ...houseProblem(field, "missingValue", data), code };
}

function isShallow(value: unknown, depth: number = PLAYTEST_LIMITS.depth): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((child) => isShallow(child, depth - 1));
}

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const ID = v.pipe(
  v.string(),
  v.check((id) => /^[A-Za-z0-9]{1,32}$/.test(id) && !(id in Object.prototype)),
);
const TEXT = v.pipe(v.string(), v.maxLength(PLAYTEST_LIMITS.text));
const AMOUNT = whole(-MOST.amount, MOST.amount);
const [MAYBE_ID, MAYBE_TEXT, MAYBE_AMOUNT] = [v.optional(ID), v.optional(TEXT), v.optional(AMOUNT)];
const MAYBE_FLAG = v.optional(v.boolean());

const ROLL = v.strictObject({
  tested: v.pipe(v.array(TEXT), v.maxLength(2)),
  faces: v.pipe(v.array(whole(1, MOST.dice)), v.maxLength(MOST.dice)),
  addends: v.record(ID, AMOUNT),
  total: AMOUNT,
  triple: MAYBE_FLAG,
  role: MAYBE_TEXT,
});

const FACT = v.variant("type", [
  v.strictObject({
    type: v.literal("roll"),
    kind: v.picklist(ROLL_KINDS),
    who: ID,
    ability: MAYBE_TEXT,
    roll: ROLL,
    difficulty: MAYBE_AMOUNT,
    meets: v.optional(v.picklist(["specialty", "weakness"])),
    rival: MAYBE_ID,
    against: v.optional(ROLL),
    chance: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    success: v.boolean(),
    secret: MAYBE_FLAG,
  }),
  v.strictObject({ type: v.literal("use"), who: ID, ability: TEXT, secret: MAYBE_FLAG }),
  v.strictObject({
    type: v.literal("change"),
    cause: v.picklist(CAUSES),
    who: ID,
    by: MAYBE_ID,
    ability: MAYBE_TEXT,
    vida: MAYBE_AMOUNT,
    energia: MAYBE_AMOUNT,
    fell: v.optional(whole(0, 1)),
    died: v.optional(whole(-1, 1)),
    secret: MAYBE_FLAG,
  }),
  v.strictObject({
    type: v.literal("tick"),
    counter: ID,
    name: TEXT,
    die: v.picklist(COUNTER_DICE),
    face: whole(1, 12),
  }),
  v.strictObject({ type: v.literal("clock"), name: TEXT, kind: v.picklist(CLOCK_KINDS), size: AMOUNT, lap: AMOUNT }),
  v.strictObject({ type: v.literal("start"), name: TEXT, rank: MAYBE_TEXT }),
  v.strictObject({
    type: v.literal("combatant"),
    who: ID,
    copy: ID,
    down: MAYBE_FLAG,
    fighter: v.custom<CombatantFact["fighter"]>((value) => isRecord(value) && isShallow(value)),
    build: v.optional(v.strictObject({ level: whole(1, 1000), k: whole(-1000, 1000) })),
    fromBase: v.optional(v.array(v.picklist(["vida", "energia"]))),
  }),
  v.strictObject({ type: v.literal("arrival"), copy: ID }),
  v.strictObject({
    type: v.literal("end"),
    rounds: whole(1, MOST.rounds),
    winner: v.optional(v.picklist(SIDES)),
    joined: whole(0, MOST.amount),
  }),
]);

export const ENTRY: v.GenericSchema<Entry> = v.strictObject({
  id: ID,
  at: whole(0, LATEST_TIME),
  revision: whole(0, MOST.amount),
  rules: ID,
  fight: MAYBE_ID,
  round: v.optional(whole(1, MOST.rounds)),
  facts: v.array(FACT),
});

export const FIGHTER: v.GenericSchema<RecordedFighter> = v.strictObject({
  actor: ID,
  name: TEXT,
  side: v.picklist(SIDES),
  abilities: v.array(TEXT),
});

/** The rules' own check reads `changes`. */
export const RULES = v.strictObject({ game: v.picklist(GAMES), changes: v.unknown() });

const CODES: Record<string, PlaytestProblem["code"]> = {
  number: "notNumber",
  integer: "notInteger",
  string: "notText",
  boolean: "notBoolean",
  array: "notList",
  record: "notGroup",
  max_length: "playtestTooLong",
};

function codeOf({ type, input, expected }: v.BaseIssue<unknown>): PlaytestProblem["code"] {
  if (expected === "never") return "playtestUnknownField";
  if (input === undefined) return "missingValue";
  return type === "strict_object" ? "notGroup" : (CODES[type] ?? "playtestBadValue");
}

/** The value if it fits. Otherwise its first problem is added to `problems`, under the name of its place. */
export function checked<Value>(
  schema: v.GenericSchema<Value>,
  value: unknown,
  place: string,
  problems: PlaytestProblem[],
): Value | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [place, v.getDotPath(issue)].filter(Boolean).join(".");
  problems.push(problemAt(field, codeOf(issue), { value: show(issue.input), max: Number(issue.requirement) || 0 }));
  return undefined;
}

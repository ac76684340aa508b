import * as v from "valibot";
import { boolean, finite, integer, oneOf } from "../common/check.ts";
import { diceCount, format, parse } from "../dice/formula.ts";
import { type ErrorData, refusalOf, RuleError, show } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";
import { CATALOG } from "./catalog.ts";
import { withValue } from "./edit.ts";
import { type Field, HOUSE_LIMITS, type SimpleField } from "./fields.ts";
import { isRecord } from "./overrides.ts";
import { type HouseProblem, houseProblem } from "./problems.ts";

/** Valibot's messages are text, so each carries our code and data as JSON. */
function messageFor(code: HouseProblem["code"], data: ErrorData = {}): (issue: { input: unknown }) => string {
  return ({ input }) => JSON.stringify({ code, data: { value: show(input), ...data } });
}

/** A schema that applies one of the checks that the rules themselves make. */
function checkedBy<T>(check: (value: T) => unknown): v.GenericSchema<T> {
  const refusal = (value: unknown): RuleError | null => refusalOf(() => check(value as T));
  return v.custom<T>(
    (value) => !refusal(value),
    ({ input }) => JSON.stringify(refusal(input)),
  );
}

function checkFormulaSize(text: string): void {
  const [formula, value] = [parse(text), show(text)];
  if (diceCount(formula) > HOUSE_LIMITS.dice) throw new RuleError("tooManyDice", { value, max: HOUSE_LIMITS.dice });
  if (formula.constant > HOUSE_LIMITS.constant)
    throw new RuleError("formulaTooLarge", { value, max: HOUSE_LIMITS.constant });
}

function neverNegative(text: string): boolean {
  const { dice, constant } = parse(text);
  return constant + sum(dice.map(({ count, sides, sign }) => count * (sign > 0 ? 1 : -sides))) >= 0;
}

const TEXT = v.string(messageFor("notText"));
const ID = v.pipe(
  TEXT,
  v.check(
    (id) => id.length <= HOUSE_LIMITS.id && /^[a-z]([\w-]*[a-z\d])?$/i.test(id) && !(id in Object.prototype),
    messageFor("badId", { max: HOUSE_LIMITS.id }),
  ),
);
const LABEL = v.pipe(
  TEXT,
  // A pasted name may hold line breaks, or accents as separate characters.
  v.transform((label) => label.normalize().replace(/\p{Cc}+/gu, " ")),
  v.trim(),
  v.check(
    (label) => label !== "" && label.length <= HOUSE_LIMITS.label,
    messageFor("badLabel", { max: HOUSE_LIMITS.label }),
  ),
);

function group(entries: v.ObjectEntries): v.GenericSchema {
  const message = (issue: v.StrictObjectIssue): string =>
    messageFor(issue.expected === "never" ? "unknownSetting" : "missingValue")(issue);
  return v.pipe(v.custom<Record<string, unknown>>(isRecord, messageFor("notGroup")), v.strictObject(entries, message));
}

function simpleSchema(field: SimpleField): v.GenericSchema {
  switch (field.kind) {
    case "integer":
    case "number":
      return checkedBy((value: number) =>
        (field.kind === "integer" ? integer : finite)(value, "", field.min, field.max),
      );
    case "boolean":
      return checkedBy((value: boolean) => boolean(value, ""));
    case "choice":
      return checkedBy((value) => oneOf(field.options, value, ""));
    case "entry":
      return TEXT;
    case "formula":
      return v.pipe(
        checkedBy(checkFormulaSize),
        v.transform<string, string>(format),
        v.check(neverNegative, messageFor("negativeFormula")),
      );
  }
}

function listOf(item: v.GenericSchema, min: number, max: number): v.GenericSchema {
  const wrongLength = ({ input }: { input: unknown[] }): string =>
    messageFor(min === max ? "tupleLength" : "listLength", { min, max })({ input: input.length });
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, messageFor("notList")),
    v.check(({ length }) => length >= min && length <= max, wrongLength),
    v.array(item),
  );
}

function fieldSchema(field: Field): v.GenericSchema {
  if (field.kind === "tuple") return listOf(simpleSchema(field.item), field.captions.length, field.captions.length);
  if (field.kind !== "list") return simpleSchema(field);
  const columns = Object.entries(field.columns).map(([key, column]) => [key, simpleSchema(column)]);
  return listOf(group({ id: ID, label: v.optional(LABEL), ...Object.fromEntries(columns) }), field.min, field.max);
}

/** A branch of the tree of settings is a group in which everything may be left out; a leaf is a setting's index. */
function branchSchema(branch: unknown): v.GenericSchema {
  const setting = typeof branch === "number" ? CATALOG[branch] : undefined;
  if (setting) return fieldSchema(setting.field);
  return group(
    Object.fromEntries(Object.entries(branch ?? {}).map(([key, child]) => [key, v.optional(branchSchema(child))])),
  );
}

const SCHEMA = branchSchema(CATALOG.reduce((tree, { path }, index) => withValue(tree, path, index), {}));

/** Checks each setting on its own, and gives formulas their canonical text. */
export function checkShape(input: unknown): { output: unknown; problems: HouseProblem[] } {
  const { output, issues = [] } = v.safeParse(SCHEMA, input, { abortPipeEarly: true });
  const problems = issues.map((issue) => {
    const { code, data }: HouseProblem = JSON.parse(issue.message);
    return houseProblem(v.getDotPath(issue) ?? "rules", code, data);
  });
  return { output, problems };
}

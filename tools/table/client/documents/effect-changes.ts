/** What an Active Effect's changes look like on each version, and how one is applied. */
import { CONST } from "../../common/constants.ts";
import { asList, getProperty, setProperty, type Data } from "../../common/objects.ts";
import { lacks } from "../core/version.ts";
import { SchemaField } from "../data/composite-fields.ts";
import { ArrayField, DataField, NumberField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { integer, text } from "./schema.ts";

export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

const PRIORITIES: Record<string, number> = CONST.ACTIVE_EFFECT_CHANGE_TYPES;
/** v14's name for each of v13's modes, in the order of their numbers. */
const MODE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
};

export const v13ChangesField = (): ArrayField =>
  new ArrayField(new SchemaField({ key: text(), value: text(), mode: integer(2), priority: new NumberField() }));

export const v14ChangesField = (): ArrayField =>
  new ArrayField(
    new SchemaField({
      key: text(),
      value: new DataField({ required: true, nullable: true, initial: "" }),
      type: text("add"),
      phase: text("initial"),
      priority: new NumberField(),
    }),
  );

export function withTypes(changes: unknown): Data[] {
  return asList(changes).map(({ mode = 2, ...change }) => ({ type: MODE_TYPES[Number(mode)], ...change }));
}

export function readChanges(changes: unknown): Change[] {
  return withTypes(changes).map(({ key, type, value, phase = "initial", priority }) => ({
    key: String(key),
    type: String(type),
    value,
    phase: String(phase),
    priority: Number(priority ?? PRIORITIES[String(type)]),
  }));
}

/**
 * Changes a prepared value, and returns the result. A key with a field is cleaned by it. Any other goes by the type of
 * the value that it finds, so one that holds nothing receives the change's text as it is.
 */
export function applyChange(target: DataModel, { key, type, value }: Change): unknown {
  const system = getProperty(target, "system");
  const [model, path] =
    key.startsWith("system.") && system instanceof DataModel ? [system, key.slice(7)] : [target, key];
  const field = model.schema.getField(path);
  const current = getProperty(target, key) ?? null;
  const isNumber = field ? field instanceof NumberField : typeof current === "number";
  const given = isNumber ? Number(value) || 0 : value;
  const operation = OPERATIONS[type];
  let result: unknown;
  if (type === "override" || (type === "add" && current === null)) result = given;
  else if (operation && isNumber) result = operation(Number(current), Number(given));
  else if (type === "add" && typeof current === "string") result = current + String(given);
  else throw lacks(`a change of type "${type}" to ${key}`);
  setProperty(Object(target), key, field ? field.clean(result) : result);
  return getProperty(target, key);
}

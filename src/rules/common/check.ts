import { RuleError, show } from "./errors.ts";

/** Returns `value` if it is a finite number within the bounds. */
export function finite(value: number, field: string, min = -Infinity, max = Infinity): number {
  if (!Number.isFinite(value)) throw new RuleError("notNumber", { field, value: show(value) });
  if (value >= min && value <= max) return value;
  throw max === Infinity
    ? new RuleError("belowMinimum", { field, value, min })
    : new RuleError("outOfRange", { field, value, min, max });
}

function refuseInteger(value: number, field: string, min?: number, max?: number): never {
  if (Number.isSafeInteger(value)) finite(value, field, min, max);
  throw new RuleError("notInteger", { field, value: show(value) });
}

// The next two functions are kept tiny so that the engine inlines them. The lab calls them millions of times a second.

/** Returns `value` if it is a whole number. */
export function whole(value: number, field: string): number {
  return Number.isSafeInteger(value) ? value : refuseInteger(value, field);
}

/** Returns `value` if it is a whole number within the bounds. */
export function integer(value: number, field: string, min: number, max = Infinity): number {
  return Number.isSafeInteger(value) && value >= min && value <= max ? value : refuseInteger(value, field, min, max);
}

export function boolean(value: boolean, field: string): boolean {
  if (typeof value !== "boolean") throw new RuleError("notBoolean", { field, value: show(value) });
  return value;
}

export function isOneOf<T>(options: readonly T[], value: unknown): value is T {
  return options.some((option) => option === value);
}

export function oneOf<T>(options: readonly T[], value: unknown, field: string): T {
  if (isOneOf(options, value)) return value;
  throw new RuleError("notOneOf", { field, value: show(value), options: options.join(", ") });
}

/** A skill rolls one d20 for each point of its attribute, so this keeps even several modifiers within a formula's dice. */
const MAX_ATTRIBUTE = 100;

/** Returns `value` if it can be an attribute, or a modifier to one. */
export function checkAttributeSize(value: number): number {
  if (Math.abs(value) <= MAX_ATTRIBUTE) return value;
  throw new RuleError("attributeTooLarge", { value, max: MAX_ATTRIBUTE });
}

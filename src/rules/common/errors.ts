/** English text of every refusal. The interface shows `FL.Error.<code>` instead, filled with the same data. */
export const ERROR_MESSAGES = {
  notInteger: "{field} must be a whole number, not {value}.",
  notNumber: "{field} must be a number, not {value}.",
  notBoolean: "{field} must be true or false, not {value}.",
  belowMinimum: "{field} must be at least {min}, not {value}.",
  outOfRange: "{field} must be from {min} to {max}, not {value}.",
  notOneOf: "{field} must be one of {options}, not {value}.",
  faceCount: "This roll takes {expected} dice, not {value}.",
  badFace: "A d{sides} cannot show {value}.",
  badFormula: "{value} is not a dice formula. Write a sum such as 2d6 + 3.",
  formulaTooLong: "A formula may have at most {max} characters, not {value}.",
  tooManyDice: "{value} rolls more than {max} dice.",
  badDie: "{value} has a die outside d2 to d{max}.",
  formulaTooLarge: "{value} adds or takes more than {max}.",
  badClock: "{value} is not a clock. Write Rl and its size, such as Rl6.",
  clockSize: "A clock has {min} to {max} segments, not {value}.",
  badCounter: "{value} is not a counter. Use Ct4, Ct6, Ct8, Ct10 or Ct12.",
  unknownRank: "{value} is not a Rank. The Ranks are {options}.",
  lowerRank: "{value} is below the character's Rank, {rank}.",
  unknownRole: "{value} is not a role. The roles are {options}.",
  unknownRange: "{value} is not a range. The ranges are {options}.",
  unknownAttribute: "{value} is not an attribute.",
  unknownSkill: "{value} is not a skill.",
  unknownTier: "{value} is not a tier. The tiers are {options}.",
  badPair: "A test takes two attributes, not {value}.",
  repeatedAttribute: "A weapon or shield names two different attributes, not {value} twice.",
  specialtyIsWeakness: "{value} cannot be both the specialty and the weakness.",
  classPoints: "A class gives exactly {expected} training points, not {value}.",
  classDefence: "A class puts at least {min} in Fortitude or Reflexes, not {value}.",
  outsideBand: "This tier costs {min}% to {max}% of maximum Energy, not {value}%.",
  modifierWithoutKey: "A modifier to an attribute or a skill must say which one.",
  cannotClash: "A weapon with its own damage cannot clash.",
  attributeTooLarge: "An attribute, or a modifier to one, goes from -{max} to {max}, not {value}.",
  unknownSetting: "{field} is not a known setting.",
  emptySide: "Each side needs at least one fighter.",
} as const;

export type ErrorCode = keyof typeof ERROR_MESSAGES;
export type ErrorData = Record<string, string | number>;

/** Input that makes no sense under the rules. */
export class RuleError extends Error {
  readonly code: ErrorCode;
  readonly data: ErrorData;

  constructor(code: ErrorCode, data: ErrorData = {}) {
    super(ERROR_MESSAGES[code].replace(/\{(\w+)\}/g, (_, key: string) => String(data[key])));
    this.name = "RuleError";
    this.code = code;
    this.data = data;
  }
}

const SHOWN_LENGTH = 60;

/** Only the start of a value is ever shown, so this stops early. That keeps a deeply nested one off the stack. */
function startOfJson(value: unknown): string {
  let parts = 0;
  return JSON.stringify(value, (_, part: unknown) => (++parts > SHOWN_LENGTH ? null : part));
}

/** Writes a value for an error message. Text is put in quotes, and a long value is cut short. */
export function show(value: unknown): string {
  const text = typeof value === "string" || typeof value === "object" ? startOfJson(value) : String(value);
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

/** Returns the error that `check` throws, or null. Forms use it to show a reason instead of failing. */
export function refusalOf(check: () => unknown): RuleError | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}

import { deepClone, isObject, type Data } from "../../common/objects.ts";
import type { DataModel } from "./model.ts";

export type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data);

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: Choices;
  validate?: (value: unknown, options: { source: Data }) => unknown;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: Choices;
  name = "";
  parent: DataField | undefined;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(readonly options: FieldOptions = {}) {
    const { validate, ...settings } = options;
    Object.assign(this, new.target._defaults, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes `field` a part of this one. As in Foundry, a field cannot serve in two places. */
  protected _attach<F extends DataField>(name: string, field: F): F {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** What a required field holds when it is given nothing and has no initial value. */
  protected _emptyValue(): unknown {
    return undefined;
  }

  /** Coerces a value; `source` is the whole model's data. Objects are cleaned in place. */
  clean(value: unknown, { source = {} }: { source?: Data } = {}): unknown {
    const given = value === undefined || (value === null && !this.nullable) ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cleanType(given, source);
  }

  protected _cleanType(value: unknown, _source: Data): unknown {
    return value;
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown, { source = {} }: { source?: Data } = {}): Error | undefined {
    if (value === undefined) return this.required ? new Error("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : new Error("may not be null");
    try {
      this._validateType(value, source);
      if (this.options.validate?.(value, { source }) === false) throw new Error("is not a valid value");
      return undefined;
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  protected _validateType(_value: unknown, _source: Data): void {}

  protected _validateChoice(value: unknown): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return;
    const valid = Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
    if (!valid) throw new Error(`${String(value)} is not a valid choice`);
  }

  /** From a stored value to the one that the model shows. */
  initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  /** From the value that the model shows back to plain data. */
  toObject(value: unknown): unknown {
    return isObject(value) && typeof value.toObject === "function" ? value.toObject(false) : deepClone(value);
  }
}

/** Throws the first failure among the parts of a composite value, under that part's key. */
export function validateParts(parts: Iterable<readonly [string | number, DataField, unknown]>, source: Data): void {
  for (const [key, field, value] of parts) {
    const failure = field.validate(value, { source });
    if (failure) throw new Error(`${key}: ${failure.message}`);
  }
}

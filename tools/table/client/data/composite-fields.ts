import { asData, isObject, isPlain, mapValues, type Data } from "../../common/objects.ts";
import { DataField, validateParts, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): Data {
    return {};
  }

  protected override _cleanType(value: unknown, _source: Data): Data {
    return asData(isObject(value) && typeof value.toObject === "function" ? value.toObject() : value);
  }

  protected override _validateType(value: unknown, _source: Data): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema = {};

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) {
      if (name === "_source" || name.includes(".")) throw new Error(`"${name}" is not a valid name for a field.`);
      this.fields[name] = this._attach(name, field);
    }
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.fields[name];
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  protected override _cleanType(value: unknown, source: Data): Data {
    const data = super._cleanType(value, source);
    for (const key of Object.keys(data)) if (!this.has(key)) Reflect.deleteProperty(data, key);
    for (const [name, field] of this.entries()) data[name] = field.clean(data[name], { source });
    return data;
  }

  protected override _validateType(value: unknown, source: Data): void {
    super._validateType(value, source);
    validateParts(
      this.entries().map(([name, field]) => [name, field, asData(value)[name]] as const),
      source,
    );
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (!isObject(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this._attach("element", element);
  }

  protected override _cleanType(value: unknown, source: Data): Data {
    const kept = Object.entries(super._cleanType(value, source)).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, { source }));
  }

  protected override _validateType(value: unknown, source: Data): void {
    super._validateType(value, source);
    validateParts(
      Object.entries(asData(value)).map(([key, entry]) => [key, this.element, entry] as const),
      source,
    );
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
}

function toArray(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...value];
  if (!isPlain(value)) return [value];
  // A form sends "list.0.name", which arrives as an object and replaces the whole list.
  const list: unknown[] = [];
  for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
  return [...list];
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this._attach("element", element);
  }

  protected override _emptyValue(): unknown[] {
    return [];
  }

  protected override _cleanType(value: unknown, source: Data): unknown[] {
    return toArray(value).map((entry) => this.element.clean(entry, { source }));
  }

  protected override _validateType(value: unknown, source: Data): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < (this.min ?? 0)) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > (this.max ?? Infinity)) throw new Error(`cannot have more than ${this.max} elements`);
    validateParts(
      value.map((entry, index) => [index, this.element, entry] as const),
      source,
    );
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? toArray(value).map((entry) => this.element.toObject(entry)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    const entries = super.initialize(value, model);
    return Array.isArray(entries) ? new Set(entries) : entries;
  }
}

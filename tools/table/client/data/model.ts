import { asData, deepClone, expandObject, isPlain, messageOf, type Data } from "../../common/objects.ts";
import { applyPatch, diffPatch, targetKey } from "../../common/patch.ts";
import { SchemaField, type Schema } from "./composite-fields.ts";
import type { FieldOptions } from "./field.ts";
import { fromPatch, toPatch } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** False skips validation, for data that has just passed it. */
  strict?: boolean;
}

export interface UpdateOptions extends Data {
  dryRun?: boolean;
  recursive?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

// Subclasses `declare` their members: a class field would be set after the constructor has filled it in.
export class DataModel {
  declare ["constructor"]: typeof DataModel;
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    const source = this._initializeSource(data instanceof DataModel ? data.toObject() : data);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(context);
    if (context.strict !== false) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates in place, and insists on the return value that v14 relies on. */
  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source) throw new Error(`${this.name}.migrateData must return its source.`);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source, { source }));
  }

  static validateJoint(_data: Data): void {}

  static fromSource<M extends DataModel>(this: new (data: Data, context?: ModelContext) => M, source: Data): M {
    return new this(source);
  }

  protected _initializeSource(data: Data): Data {
    return this.constructor.cleanData(this.constructor.migrateDataSafe(data));
  }

  protected _configure(_context: ModelContext): void {}

  /** Rebuilds every field from the source, which discards whatever was derived. */
  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value === "function") Object.defineProperty(this, name, { get: () => value(), configurable: true });
      else if (!Reflect.set(this, name, value)) throw new Error(`The field "${name}" clashes with a getter.`);
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Takes a source that came from the server. */
  _adopt(source: Data): void {
    this._source = this._initializeSource(source);
    this._initialize();
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    this._validateSource(changes ? this._preview(this._toPatch(changes)) : this._source);
    return true;
  }

  _validateSource(source: Data): void {
    try {
      const failure = this.schema.validate(source, { source });
      if (failure) throw failure;
      this.constructor.validateJoint(source);
    } catch (error) {
      throw new DataModelValidationError(`${this.constructor.name} validation errors: ${messageOf(error)}`);
    }
  }

  protected _migrateChanges(changes: Data): Data {
    return this.constructor.migrateDataSafe(changes);
  }

  _toPatch(changes: Data, { recursive = true }: UpdateOptions = {}): Data {
    const patch = toPatch(this._migrateChanges(expandObject(changes)));
    if (recursive) return patch;
    const replacing = (key: string, value: unknown): string => (isPlain(value) ? `==${targetKey(key)}` : key);
    return Object.fromEntries(Object.entries(patch).map(([key, value]) => [replacing(key, value), value]));
  }

  /** The cleaned source that a patch would leave. */
  _preview(patch: Data): Data {
    const source = { ...this._source };
    const touched = this.schema.entries().filter(([name]) => Object.keys(patch).map(targetKey).includes(name));
    for (const [name] of touched) source[name] = deepClone(source[name]);
    applyPatch(source, patch);
    for (const key of Object.keys(source)) if (!this.schema.has(key)) Reflect.deleteProperty(source, key);
    for (const [name, field] of touched) source[name] = field.clean(source[name], { source });
    return source;
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const source = this._preview(this._toPatch(changes, options));
    this._validateSource(source);
    const diff = diffPatch(this._source, source);
    if (!options.dryRun) this._adopt(applyPatch(this._source, diff));
    return fromPatch(diff);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel | Promise<DataModel | undefined> {
    const source = deepClone(this._preview(this._toPatch(changes)));
    return new this.constructor(source, { parent: this.parent, ...context });
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }

  protected override _validateType(value: unknown, source: Data): void {
    super._validateType(value, source);
    this.model.validateJoint(asData(value));
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    return isPlain(value) ? new this.model(value, { parent, strict: false }) : value;
  }
}

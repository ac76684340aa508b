import { isValidId } from "../../common/objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) {
      const base = this.min ?? 0;
      number = Number((base + Math.round((number - base) / this.step) * this.step).toFixed(8));
    }
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    this._validateChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  override getInitialValue(source = {}): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  protected override _cleanType(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value !== "") this._validateText(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }

  protected _validateText(text: string): void {
    this._validateChoice(text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

/** A reference to something else: absent as null, and never blank. */
class ReferenceField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
}

const FILE_PATTERNS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends ReferenceField {
  declare categories: string[];
  declare base64?: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.categories?.length) throw new Error("A FilePathField needs its categories.");
  }

  protected override _validateText(path: string): void {
    if (this.base64 && path.startsWith("data:")) return;
    if (!this.categories.some((category) => FILE_PATTERNS[category]?.test(path))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cleanType(value: unknown): string | null {
    return super._cleanType(Reflect.get(Object(value), "_id") ?? value);
  }

  protected override _validateText(id: string): void {
    if (!isValidId(id)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends ReferenceField {
  declare type?: string;
  declare embedded?: boolean;

  protected override _validateText(uuid: string): void {
    const parts = uuid.split(".").slice(uuid.startsWith("Compendium.") ? 3 : 0);
    if (parts.length % 2 || !isValidId(parts.at(-1))) throw new Error(`"${uuid}" is not a valid UUID`);
    if (this.type && parts.at(-2) !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded === (parts.length === 2)) throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}

export class JSONField extends StringField {
  protected override _cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

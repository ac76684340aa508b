import { documentType, subTypesOf } from "../../common/document-types.ts";
import type { Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import type { FieldOptions } from "../data/field.ts";
import * as fields from "../data/fields.ts";
import { TypeDataField } from "../data/type-data.ts";

/** Stores an id and shows the world's document. */
export class ForeignDocumentField extends fields.DocumentIdField {
  constructor(
    readonly documentName: string,
    options: FieldOptions = {},
  ) {
    super(options);
  }

  override initialize(id: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(String(id)) ?? null;
  }

  override toObject(value: unknown): unknown {
    return this.clean(value);
  }
}

export const number = (initial: number, options: FieldOptions = {}): fields.NumberField =>
  new fields.NumberField({ required: true, nullable: false, initial, ...options });
export const integer = (initial: number, options: FieldOptions = {}): fields.NumberField =>
  number(initial, { integer: true, ...options });
export const text = (initial = ""): fields.StringField => new fields.StringField({ required: true, initial });
export const optionalText = (): fields.StringField => new fields.StringField({ nullable: true, initial: null });
export const flag = (initial = false): fields.BooleanField => new fields.BooleanField({ initial });
export const name = (): fields.StringField => new fields.StringField({ required: true, blank: false });
export const image = (initial: string | null | ((source: Data) => unknown) = null): fields.FilePathField =>
  new fields.FilePathField({ categories: ["IMAGE"], initial });
export const author = (): ForeignDocumentField => new ForeignDocumentField("User", { initial: () => game.userId });

export function subType(documentName: string, initial?: string): fields.StringField {
  return new fields.StringField({ required: true, initial, choices: () => subTypesOf(documentName, game.system) });
}

export function typed(documentName: string, initial?: string): Schema {
  return { type: subType(documentName, initial), system: new TypeDataField(documentName) };
}

/** The fields of a document that is listed in a directory. */
export function listed(): Schema {
  return {
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: integer(0),
    ownership: new fields.TypedObjectField(integer(0, { choices: [-1, 0, 1, 2, 3] }), { initial: { default: 0 } }),
  };
}

export function common(documentName: string): Schema {
  const basics = { _id: new fields.DocumentIdField(), flags: new fields.ObjectField() };
  if (documentType(documentName).withoutStats) return basics;
  const _stats = new fields.SchemaField({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: new fields.NumberField({ required: true }),
    modifiedTime: new fields.NumberField({ required: true }),
    lastModifiedBy: new fields.DocumentIdField(),
    compendiumSource: new fields.DocumentUUIDField(),
    duplicateSource: new fields.DocumentUUIDField(),
  });
  return { ...basics, _stats };
}

export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./composite-fields.ts";
export { DataField } from "./field.ts";
export { EmbeddedDataField } from "./model.ts";
export {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "./scalar-fields.ts";

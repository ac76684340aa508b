/** Fields with the options that we always want: present, never null unless asked, and with no bounds that clamp. */

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

type DataField = foundry.data.fields.DataField.Any;
type DataSchema = foundry.data.fields.DataSchema;

export type IntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
}>;
export type OptionalIntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: null;
}>;
export type TextField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;

export function integer(initial = 0): IntegerField {
  return new NumberField({ required: true, nullable: false, integer: true, initial });
}

export function optionalInteger(): OptionalIntegerField {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null });
}

/** Plain text, which is never shown as HTML. */
export function text(initial = ""): TextField {
  return new StringField({ required: true, blank: true, initial });
}

/** Rich text. List its path under `htmlFields` in system.json too, so that Foundry's server sanitises it. */
export function html(): foundry.data.fields.HTMLField<{ required: true; blank: true; initial: string }> {
  return new HTMLField({ required: true, blank: true, initial: "" });
}

export function flag(initial = false): FlagField {
  return new BooleanField({ initial });
}

export function group<Schema extends DataSchema>(schema: Schema): foundry.data.fields.SchemaField<Schema> {
  return new SchemaField<Schema>(schema);
}

export function list<Element extends DataField>(element: Element): foundry.data.fields.ArrayField<Element> {
  return new ArrayField(element);
}

/** A record whose keys hold no dots. An update touches one key and leaves the others. */
export function keyed<Element extends DataField>(element: Element): foundry.data.fields.TypedObjectField<Element> {
  return new TypedObjectField(element);
}

/** What a schema's fields hold. */
export type ValuesOf<Schema extends DataSchema> = foundry.data.fields.SchemaField.InitializedData<Schema>;

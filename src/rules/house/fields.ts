/** A: the author states it. R: our reading of an unclear passage. H: a default that we supply. */
export type Provenance = "A" | "R" | "H";

/** What one input takes. `term` is the language key under which the options, or a list's ids, have their names. */
export type SimpleField =
  | { kind: "integer" | "number"; min: number; max: number }
  | { kind: "boolean" }
  | { kind: "formula" }
  | { kind: "choice"; options: readonly string[]; term: string }
  /** The id of an entry of the list at the path `list`. */
  | { kind: "entry"; list: string };

/** A fixed number of values of one kind, each with a short caption. */
export interface TupleField {
  kind: "tuple";
  item: SimpleField;
  captions: readonly string[];
}

/** Entries that can be added, removed and reordered. Each has an `id`, may have a `label`, and has these columns. */
export interface ListField {
  kind: "list";
  min: number;
  max: number;
  term: string | null;
  columns: Record<string, SimpleField>;
  /** Ids that the rules depend on, and ids that mean something else. */
  required?: readonly string[];
  reserved?: readonly string[];
}

export type Field = SimpleField | TupleField | ListField;

export interface Setting {
  /** Where it sits in the house rules, such as `rift.creature.base`. */
  path: string;
  rule: string;
  source: Provenance;
  field: Field;
  /** Parts that come from elsewhere than the whole: a tuple's index, a list's `id`, or its `id.column`. */
  parts?: Record<string, Provenance>;
}

export const HOUSE_LIMITS = { dice: 100, constant: 1000, id: 32, label: 60, fileLength: 200_000 } as const;

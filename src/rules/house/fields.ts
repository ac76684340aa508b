/** A: the author states it. R: our reading of an unclear passage. H: a default that we supply. */
export type Provenance = "A" | "R" | "H";

/** What one input of the editor accepts. `term` is the language key under which the options, or a list's ids, have their names. */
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
  /** The ids that the rules depend on, which cannot be removed. */
  required?: readonly string[];
  /** The ids that already mean something else, which no entry may take. */
  reserved?: readonly string[];
}

export type Field = SimpleField | TupleField | ListField;

export interface Setting {
  /** Where it sits in the house rules, such as `rift.creature.base`. */
  path: string;
  rule: string;
  source: Provenance;
  field: Field;
  /** The parts whose source is not the setting's own, by a tuple's index, an entry's `id`, or `id.column`. */
  parts?: Record<string, Provenance>;
}

/** `dice` and `constant` limit a formula, `range` is in squares, and `depth` limits how far a file may nest. */
export const HOUSE_LIMITS = {
  dice: 100,
  constant: 1000,
  range: 200,
  id: 32,
  label: 60,
  fileLength: 200_000,
  depth: 10,
} as const;

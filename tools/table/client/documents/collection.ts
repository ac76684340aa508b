import { asList, deepClone, messageOf, randomID, type Data } from "../../common/objects.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import type { Renderable } from "../core/host.ts";
import { ArrayField, ObjectField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import type { Document, DocumentClass } from "./document.ts";

export class DocumentCollection<D extends Document> extends Collection<D> {
  readonly apps: Renderable[] = [];
  readonly #invalid = new Map<string, Data>();

  constructor(
    readonly documentName: string,
    protected readonly context: ModelContext = {},
  ) {
    super();
  }

  get documentClass(): DocumentClass {
    return configOf(this.documentName).documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  createDocument(source: Data, context: ModelContext = {}): D {
    // D stands for the class that is registered under this collection's document name.
    return new this.documentClass(source, { ...this.context, ...context }) as D;
  }

  getInvalid(id: string): D | undefined {
    const source = this.#invalid.get(id);
    return source && this.createDocument(deepClone(source), { strict: false });
  }

  sourceOf(id: string): Data | undefined {
    return this.get(id)?._source ?? this.#invalid.get(id);
  }

  /** Builds or refreshes the document for a stored source. One that fails validation is set aside. */
  admit(source: Data): void {
    const id = String(source._id);
    const known = this.get(id);
    if (known) return known._adopt(source);
    try {
      this.set(id, this.createDocument(source));
      this.#invalid.delete(id);
    } catch (error) {
      if (!this.#invalid.has(id)) console.error(`Failed to initialize ${this.documentName} ${id}: ${messageOf(error)}`);
      this.#invalid.set(id, source);
    }
  }

  override delete(id: string): boolean {
    return super.delete(id) || this.#invalid.delete(id);
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render({ ...options, force });
  }
}

export class EmbeddedCollection<D extends Document> extends DocumentCollection<D> {
  /** Follows the parent's source; documents that remain keep their identity. */
  initialize(sources: Data[]): void {
    const ids = new Set(sources.map((source) => (source._id ??= randomID())));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!ids.has(id)) this.delete(id);
    for (const source of sources) {
      const known = this.get(String(source._id));
      if (known?._source === source) known.reset();
      else this.admit(source);
    }
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(readonly documentName: string) {
    super(new ObjectField());
  }

  override initialize(sources: unknown, parent: Document): EmbeddedCollection<Document> {
    const collection = (parent.collections[this.name] ??= new EmbeddedCollection(this.documentName, { parent }));
    // Shown at once, so that a child may look at its siblings while it is being prepared.
    Reflect.set(parent, this.name, collection);
    collection.initialize(asList(sources));
    return collection;
  }

  override toObject(collection: EmbeddedCollection<Document>): Data[] {
    return collection.toObject(false);
  }
}

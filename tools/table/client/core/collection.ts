/** Foundry's Map with array methods. It iterates over values, so it cannot be typed as a Map. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): V[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): IterableIterator<V> {
    return this.values();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<V> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, V]> {
    return this.#entries.entries();
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`"${key}" does not exist in ${this.constructor.name}.`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }

  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<T>(change: (value: V, index: number) => T): T[] {
    return this.contents.map(change);
  }

  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}

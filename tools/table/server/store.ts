import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { asData, isPlain, messageOf, type Data } from "../common/objects.ts";

/** Top-level documents of one kind, by id. */
export interface Shelf {
  get(id: unknown): Data | undefined;
  all(): Data[];
}

export class CorruptFile extends Error {
  readonly path: string;

  constructor(path: string, cause?: unknown) {
    super(`${path} is corrupt.`, { cause });
    this.path = path;
  }
}

function readDocument(path: string, id: string): Data {
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    const source: unknown = JSON.parse(text);
    if (isPlain(source) && source._id === id) return source;
  } catch (cause) {
    throw new CorruptFile(path, cause);
  }
  throw new CorruptFile(path);
}

const age = (source: Data): number => Number(asData(source._stats).createdTime ?? 0);

/** A folder with one JSON file for each document, mirrored in memory. */
export class DiskShelf implements Shelf {
  readonly #sources = new Map<unknown, Data>();

  constructor(readonly folder: string) {
    try {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
    } catch (cause) {
      throw new Error(`The world's folder ${folder} cannot be written to: ${messageOf(cause)}`, { cause });
    }
    const ids = readdirSync(folder).flatMap((file) => /^(\w+)\.json$/.exec(file)?.[1] ?? []);
    const sources = ids.map((id) => readDocument(this.#path(id), id));
    for (const source of sources.sort((a, b) => age(a) - age(b))) this.#sources.set(source._id, source);
  }

  get(id: unknown): Data | undefined {
    return this.#sources.get(id);
  }

  all(): Data[] {
    return [...this.#sources.values()];
  }

  /** The rename makes it atomic: a crash leaves the old file or the new one. */
  put(source: Data): void {
    const path = this.#path(source._id);
    writeFileSync(`${path}.tmp`, JSON.stringify(source, null, 1));
    renameSync(`${path}.tmp`, path);
    this.#sources.set(source._id, source);
  }

  remove(id: unknown): void {
    rmSync(this.#path(id), { force: true });
    this.#sources.delete(id);
  }

  #path(id: unknown): string {
    return join(this.folder, `${String(id)}.json`);
  }
}

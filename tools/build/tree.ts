/** Parsed JSON or YAML. */
export type Tree = Record<string, unknown>;

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Merges objects deeply. Where both sides hold anything else, the second wins, after `onClash` has seen its path. */
export function merge(base: Tree, extra: Tree, onClash?: (path: string) => void): Tree {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const present = Object.hasOwn(base, key) ? base[key] : undefined;
    if (isTree(present) && isTree(value)) {
      merged[key] = merge(present, value, (path) => onClash?.(`${key}.${path}`));
    } else {
      if (present !== undefined) onClash?.(key);
      merged[key] = value;
    }
  }
  return merged;
}

/** Every value that is not an object, by its dotted path. */
export function flatten(tree: Tree, prefix = ""): [string, unknown][] {
  return Object.entries(tree).flatMap(([key, value]): [string, unknown][] =>
    isTree(value) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

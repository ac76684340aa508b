/** Carries one GM's unsaved changes over to rules that another GM has saved in the meantime. */
import { CATALOG } from "./catalog.ts";
import { entriesAt, valueAt, withValue } from "./edit.ts";
import { findEntry } from "./entries.ts";
import type { Setting } from "./fields.ts";
import { same } from "./overrides.ts";
import type { Entry } from "./types.ts";

/** Three versions of the rules: those that a draft started from, the draft, and those that are saved now. */
export interface Versions<T = unknown> {
  base: T;
  draft: T;
  saved: T;
}

/** Where both GMs changed one value, the draft wins, because it is saved later. */
function pick({ base, draft, saved }: Versions): unknown {
  return same(draft, base) ? saved : draft;
}

function mergeEntry({ base, draft, saved }: Versions<Entry>): object {
  const values = Object.keys({ ...saved, ...draft }).map((key) => [
    key,
    pick({ base: valueAt(base, key), draft: valueAt(draft, key), saved: valueAt(saved, key) }),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function mergeLists({ base, draft, saved }: Versions<Entry[]>): object[] {
  const idsOf = (list: Entry[]): string[] => list.map(({ id }) => id);
  const sharedIds = (list: Entry[], other: Entry[]): string[] => idsOf(list).filter((id) => findEntry(other, id));
  const isReordered = !same(sharedIds(draft, base), sharedIds(base, draft));
  const [leading, following] = isReordered ? [idsOf(draft), idsOf(saved)] : [idsOf(saved), idsOf(draft)];
  // An entry that only the other list has goes after the one that it follows there.
  following.forEach((id, place) => {
    if (!leading.includes(id)) leading.splice(leading.indexOf(following[place - 1] ?? "") + 1, 0, id);
  });
  return leading.flatMap((id) => {
    const [was, ours, theirs] = [base, draft, saved].map((list) => findEntry(list, id));
    if (!was) return ours ?? theirs ?? [];
    return ours && theirs ? mergeEntry({ base: was, draft: ours, saved: theirs }) : [];
  });
}

/** The value of one setting with both GMs' changes. Lists merge entry by entry, and tuples place by place. */
export function rebaseSetting({ path, field }: Setting, { base, draft, saved }: Versions): unknown {
  if (field.kind === "list" && !same(valueAt(base, path), valueAt(saved, path))) {
    return mergeLists({ base: entriesAt(base, path), draft: entriesAt(draft, path), saved: entriesAt(saved, path) });
  }
  const pickAt = (at: string): unknown =>
    pick({ base: valueAt(base, at), draft: valueAt(draft, at), saved: valueAt(saved, at) });
  return field.kind === "tuple" ? field.captions.map((_, place) => pickAt(`${path}.${place}`)) : pickAt(path);
}

/** The saved rules with a draft's changes. The draft may hold only some settings. Check the result before using it. */
export function rebaseRules(versions: Versions): unknown {
  return CATALOG.filter(({ path }) => valueAt(versions.draft, path) !== undefined).reduce(
    (rules, setting) => withValue(rules, setting.path, rebaseSetting(setting, versions)),
    versions.saved,
  );
}

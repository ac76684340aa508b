/**
 * Makes concurrent changes to Vida, Energia and clocks add up.
 *
 * Foundry cannot make an update depend on what is stored, so of two writes to `vida.value` the later erases the earlier.
 * It does merge updates key by key, though. So each write also adds an entry to `system.changeLog`, under a key of its
 * own, with the change that was asked for, its result, and the entries that the writer had seen.
 *
 * While every write has seen all the others, the ordinary fields are right and the log is not used. When two have not,
 * they clash: the state is then the newest entry's result, with the changes that it had not seen applied on top. Every
 * client works that out alike, and the next write stores it.
 */
import { removal } from "../platform/version.ts";
import { keyed } from "./fields.ts";
import { droppingOldReceipts, type Receipt, type ReceiptHolder, storingReceipt } from "./receipts.ts";

/** How many writes an actor remembers, which bounds the cost of a change however long the campaign is. */
const WRITES_KEPT = 30;

export const changeLogField = () => keyed(new foundry.data.fields.ObjectField());

export interface Change {
  /** The field that it gives an outright value, if it does. Of two such changes that clash, only one counts. */
  sets?: string;
}

export interface State<Values, Kept extends Receipt> {
  /** Fields of `system`, as they are stored. */
  values: Values;
  receipts: Record<string, Kept>;
}

interface LogHolder extends ReceiptHolder {
  readonly _source: { changeLog: object };
}

/** One actor's log, together with the rules of what it records. */
export interface ChangeLog<Values extends object, Asked extends Change, Kept extends Receipt = Receipt> {
  holder: LogHolder;
  stored: State<Values, Kept>;
  /** Must not alter its arguments, and must return the state as it is if the receipts say that the change was made. */
  apply(state: State<Values, Kept>, change: Asked): State<Values, Kept>;
}

interface Entry<Values, Asked, Kept> {
  key: string;
  /** The actor's UUID. An unlinked token inherits its base actor's entries, and a copy carries the original's. */
  actor: string;
  /** One more than the highest that its writer had seen. */
  number: number;
  at: number;
  /** The keys of the newest entries that its writer had seen. */
  follows: string[];
  changes: Asked[];
  values: Values;
  receipts: { key: string; before: Kept | null; after: Kept | null }[];
}

type AnyEntry = Entry<unknown, Change, Receipt>;

/** Oldest first. */
function entriesOf<Values extends object, Asked extends Change, Kept extends Receipt>({
  holder,
}: ChangeLog<Values, Asked, Kept>): Entry<Values, Asked, Kept>[] {
  const { uuid } = holder.parent;
  const stored: Entry<Values, Asked, Kept>[] = Object.values(holder._source.changeLog);
  const own = stored.filter(({ actor }) => actor === uuid);
  return own.sort((a, b) => a.number - b.number || a.at - b.at || (a.key < b.key ? -1 : 1));
}

/** The keys of the entries that no other has seen. There is more than one exactly when writes have clashed. */
function newestOf(entries: AnyEntry[]): string[] {
  const followed = new Set(entries.flatMap(({ follows }) => follows));
  return entries.flatMap(({ key }) => (followed.has(key) ? [] : key));
}

/** The keys of an entry and of all that its writer had seen. */
function seenBy(entry: AnyEntry, entries: AnyEntry[]): Set<string> {
  const seen = new Set([entry.key]);
  for (const { key, follows } of entries.toReversed()) if (seen.has(key)) follows.forEach((one) => seen.add(one));
  return seen;
}

/** The entries whose changes the newest entry's result lacks. */
function missedIn<One extends AnyEntry>(entries: One[]): One[] {
  const newest = entries.at(-1);
  if (!newest || newestOf(entries).length === 1) return [];
  const seen = seenBy(newest, entries);
  return entries.filter(({ key }) => !seen.has(key));
}

/** Two people who both type 50 mean 50, so a missed outright value yields to one that is counted, or that is later. */
function isOverwritten({ sets }: Change, entry: AnyEntry, entries: AnyEntry[], missed: AnyEntry[]): boolean {
  if (!sets) return false;
  const seen = seenBy(entry, entries);
  return entries.some(
    (other, place) =>
      other.changes.some((change) => change.sets === sets) &&
      !seen.has(other.key) &&
      !seenBy(other, entries).has(entry.key) &&
      (!missed.includes(other) || place > entries.indexOf(entry)),
  );
}

/** The receipts as they would be had the missed entries never been written. */
function receiptsWithout<Kept extends Receipt>(
  stored: Record<string, Kept>,
  entries: Entry<unknown, Change, Kept>[],
  missed: Entry<unknown, Change, Kept>[],
): Record<string, Kept> {
  const oldestKept = (entries.at(-1)?.number ?? 0) - WRITES_KEPT;
  const earlier = new Map<string, Kept | null>();
  for (const { number, receipts } of missed.toReversed()) {
    // A card's write that is older than the log has long since been made by the tab that took over. Its receipt stays.
    for (const { key, before, after } of receipts) if (number > oldestKept || !after?.by) earlier.set(key, before);
  }
  for (const { receipts } of entries.filter((entry) => !missed.includes(entry))) {
    for (const { key, after } of receipts) if (earlier.has(key)) earlier.set(key, after);
  }
  const all = [...new Map([...Object.entries(stored), ...earlier])];
  return Object.fromEntries(all.flatMap(([key, receipt]) => (receipt ? [[key, receipt]] : [])));
}

/** What the actor holds once every write is counted. It is `log.stored` itself unless writes have clashed. */
export function currentState<Values extends object, Asked extends Change, Kept extends Receipt>(
  log: ChangeLog<Values, Asked, Kept>,
): State<Values, Kept> {
  const entries = entriesOf(log);
  const missed = missedIn(entries);
  const newest = entries.at(-1);
  if (!newest || !missed.length) return log.stored;
  let state = { values: newest.values, receipts: receiptsWithout(log.stored.receipts, entries, missed) };
  for (const entry of missed) {
    for (const change of entry.changes) {
      if (!isOverwritten(change, entry, entries, missed)) state = log.apply(state, change);
    }
  }
  return state;
}

/** The changes that the log remembers, repeated ones included. */
export function loggedChanges<Values extends object, Asked extends Change, Kept extends Receipt>(
  log: ChangeLog<Values, Asked, Kept>,
): Asked[] {
  return entriesOf(log).flatMap(({ changes }) => changes);
}

/** The time now, made later than at the last call so that one tab's writes keep their order. */
let lastTime = 0;
export function nextTime(): number {
  return (lastTime = Math.max(Date.now(), lastTime + 1));
}

/** The part of an update that drops old entries, and those that came with a copy. */
function droppingOldEntries({ parent: actor, _source }: LogHolder, number: number, missed: AnyEntry[]): object[] {
  const inherited = actor.isToken ? `Actor.${actor.id}` : null;
  const stored: [string, AnyEntry][] = Object.entries(_source.changeLog);
  return stored
    .filter(([, entry]) =>
      entry.actor === actor.uuid
        ? entry.number <= number - WRITES_KEPT && !missed.includes(entry)
        : entry.actor !== inherited,
    )
    .map(([key]) => removal("system.changeLog", key));
}

/** The keys of the entries that this tab has made and that have not yet reached `_preUpdate`. */
const unsent = new Set<string>();

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * The actor's update that stores `after`, the result of `changes`, and logs them. With no changes, it stores the
 * outcome of a clash.
 */
export function loggedUpdate<Values extends object, Asked extends Change, Kept extends Receipt>(
  log: ChangeLog<Values, Asked, Kept>,
  changes: Asked[],
  after: State<Values, Kept> = changes.reduce((state, change) => log.apply(state, change), currentState(log)),
): Record<string, unknown> {
  const { holder, stored } = log;
  const entries = entriesOf(log);
  const missed = missedIn(entries);
  const before = currentState(log);
  const touched = new Set([
    ...missed.flatMap(({ receipts }) => receipts.map(({ key }) => key)),
    ...Object.keys(after.receipts).filter((key) => !isSame(after.receipts[key], stored.receipts[key])),
  ]);
  const entry: Entry<Values, Asked, Kept> = foundry.utils.deepClone({
    key: foundry.utils.randomID(),
    actor: holder.parent.uuid,
    number: (entries.at(-1)?.number ?? 0) + 1,
    at: nextTime(),
    follows: newestOf(entries),
    changes,
    values: after.values,
    receipts: [...touched].map((key) => ({
      key,
      before: before.receipts[key] ?? null,
      after: after.receipts[key] ?? null,
    })),
  });
  unsent.add(entry.key);
  const fields = Object.entries(after.values).filter(([name, to]) => !isSame(to, Reflect.get(stored.values, name)));
  return Object.assign(
    { [`system.changeLog.${entry.key}`]: entry },
    ...fields.map(([name, value]) => ({ [`system.${name}`]: foundry.utils.deepClone(value) })),
    ...[...touched].map((key) => storingReceipt(key, after.receipts[key], stored.receipts[key])),
    droppingOldReceipts(holder, touched),
    ...droppingOldEntries(holder, entry.number, missed),
  );
}

/**
 * For `_preUpdate`: whether an update has yet to be logged, as a macro's or a form's has. A macro that writes back a
 * saved copy of the actor also writes back old entries, which would count again, so this takes them out. An import
 * replaces everything, the log included.
 */
export function takeAsPlainUpdate(changes: object, options: { recursive?: boolean | undefined }): boolean {
  const system: unknown = Reflect.get(changes, "system");
  if (options.recursive === false || typeof system !== "object" || system === null) return false;
  if (Object.keys(Reflect.get(system, "changeLog") ?? {}).some((key) => unsent.delete(key))) return false;
  return Reflect.deleteProperty(system, "changeLog");
}

/** For `_preUpdate`: adds the dotted paths of a logged update to changes that Foundry has already expanded. */
export function addToChanges(changes: object, update: Record<string, unknown>): void {
  for (const [path, value] of Object.entries(update)) foundry.utils.setProperty(changes, path, value);
  for (const key of Object.keys(foundry.utils.getProperty(changes, "system.changeLog") ?? {})) unsent.delete(key);
}

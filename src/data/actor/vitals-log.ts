/** How Vida, Energia and the death window are stored and changed, in either game. See `change-log.ts`. */
import { lua, type Sum } from "../../rules/index.ts";
import { addToChanges, type Change, type ChangeLog, currentState, loggedUpdate, type State } from "../change-log.ts";
import type { Receipt, ReceiptHolder } from "../receipts.ts";
import { type Resource, resourceOf, storedValue } from "./vitals.ts";

/** Dungeon Rift has only Vida, which moves by the same arithmetic. */
interface StoredVitals {
  vida: { value: number | null };
  energia?: { value: number | null };
  dyingTurns?: number;
  dead?: boolean;
}

type VitalsState = State<StoredVitals, Receipt>;

interface Fighter extends ReceiptHolder {
  readonly _source: StoredVitals & { receipts: Record<string, Receipt>; changeLog: object };
  readonly maxVida: Sum;
  readonly maxEnergia?: Sum;
  readonly diesAtZero?: boolean;
}

export interface VitalsChange extends Change {
  /** What to add. `died` is 1 for a death and -1 for taking one back. An undo reads its amounts from the receipt. */
  adds?: Partial<Record<"vida" | "energia" | "dyingTurns" | "died", number>>;
  /** For a card's change: the receipt to write, and the `versionOf` the one that it replaces. */
  card?: { key: string; replaces: string; receipt: Receipt };
}

/**
 * A lowered maximum hides the part of a stored value above it, which comes back when the maximum does. A receipt keeps
 * that value, under `hidden`, so that undo does not mistake a resource at its lowered maximum for an unhurt one.
 */
const RESOURCES = [
  { name: "vida", max: "maxVida", hidden: "storedVida" },
  { name: "energia", max: "maxEnergia", hidden: "storedEnergia" },
] as const;

/** Tells the states of one receipt apart: absent, applied by some card, or undone by some card. */
export function versionOf(receipt: Receipt | undefined): string {
  return receipt ? `${receipt.by} ${receipt.undone}` : "";
}

/** What a receipt says really changed. */
export function changeIn({ amounts }: Receipt): lua.VitalsChange {
  const { vida = 0, energia = 0, dyingTurns = 0, died = 0 } = amounts;
  return { vida, energia, dyingTurns, died: died > 0 };
}

/** Each hit that takes an actor to 0 Vida has a number in its receipt. Returns the latest that is not undone, or 0. */
export function latestFall(receipts: Record<string, Receipt>): number {
  return Math.max(0, ...Object.values(receipts).map(({ undone, amounts }) => (undone ? 0 : (amounts.fall ?? 0))));
}

function vitalsIn(values: StoredVitals, fighter: Fighter): lua.FullVitals {
  const vida = resourceOf(values.vida, fighter.maxVida.total);
  const energia = resourceOf(values.energia ?? { value: null }, fighter.maxEnergia?.total ?? 0);
  return {
    vida: vida.value,
    maxVida: vida.max,
    energia: energia.value,
    maxEnergia: energia.max,
    dyingTurns: Math.max(0, values.dyingTurns ?? 0),
    dead: values.dead ?? false,
  };
}

/** The values that store `after`. A resource that has not moved is left as it is stored. */
function storing(values: StoredVitals, before: lua.FullVitals, after: lua.FullVitals, undone?: Receipt): StoredVitals {
  const next = values.energia ? { ...values, dyingTurns: after.dyingTurns, dead: after.dead } : { ...values };
  for (const { name, max, hidden } of RESOURCES.filter(({ name }) => after[name] !== before[name])) {
    const kept = undone?.amounts[hidden] ?? -1;
    next[name] = { value: storedValue({ value: after[name], max: after[max] }) ?? (kept >= after[max] ? kept : null) };
  }
  return next;
}

function afterAdding(before: lua.FullVitals, { adds = {}, sets }: VitalsChange, fighter: Fighter): lua.FullVitals {
  const { vida = 0, energia = 0, dyingTurns = 0, died = 0 } = adds;
  const wasDead = before.dead && died >= 0;
  const after = lua.changeVitals({ ...before, dead: wasDead }, { vida, energia });
  if (after.vida === 0) after.dyingTurns = Math.max(0, after.dyingTurns + dyingTurns);
  // A blow or a turn kills only someone who is at 0 Vida, which a clash with some healing may have changed.
  after.dead = wasDead || (died > 0 && (after.vida === 0 || Boolean(sets)));
  return before.vida > 0 && after.vida === 0 ? lua.afterFall(after, fighter) : after;
}

function amountsOf(
  { values, receipts }: VitalsState,
  before: lua.FullVitals,
  after: lua.FullVitals,
): Receipt["amounts"] {
  const change = lua.vitalsChange(before, after);
  const amounts: Receipt["amounts"] = { ...change, died: Number(change.died) };
  for (const { name, max, hidden } of RESOURCES) {
    const stored = values[name]?.value ?? -1;
    if (stored >= before[max]) amounts[hidden] = stored;
  }
  if (before.vida > 0 && after.vida === 0) amounts.fall = latestFall(receipts) + 1;
  return amounts;
}

function apply(fighter: Fighter, state: VitalsState, change: VitalsChange): VitalsState {
  const { card } = change;
  const previous = card && state.receipts[card.key];
  if (card && versionOf(previous) !== card.replaces) return state;
  const before = vitalsIn(state.values, fighter);
  const undone = card?.receipt.undone ? previous : undefined;
  const after = undone ? lua.revertVitals(before, changeIn(undone)) : afterAdding(before, change, fighter);
  const values = storing(state.values, before, after, undone);
  if (!card) return { ...state, values };
  const amounts = undone?.amounts ?? { ...card.receipt.amounts, ...amountsOf(state, before, after) };
  return { values, receipts: { ...state.receipts, [card.key]: { ...card.receipt, amounts } } };
}

export function vitalsLog(fighter: Fighter): ChangeLog<StoredVitals, VitalsChange> {
  const { vida, energia, dyingTurns = 0, dead = false, receipts } = fighter._source;
  return {
    holder: fighter,
    stored: { values: energia ? { vida, energia, dyingTurns, dead } : { vida }, receipts },
    apply: (state, change) => apply(fighter, state, change),
  };
}

/** Vida or Energia, with every write counted. */
export function currentResource(fighter: Fighter, name: "vida" | "energia", max: number): Resource {
  return resourceOf(currentState(vitalsLog(fighter)).values[name] ?? { value: null }, max);
}

/** For `prepareDerivedData`: after a clash, the prepared receipts and death window are not the stored ones. */
export function prepareVitals(fighter: Fighter): void {
  const log = vitalsLog(fighter);
  const state = currentState(log);
  if (state !== log.stored)
    Object.assign(fighter, foundry.utils.deepClone({ ...state.values, receipts: state.receipts }));
}

/** The values that a plain update asks for. Foundry refuses one that is no number, so it is left out. */
function valuesAskedFor(changes: object, current: StoredVitals): StoredVitals {
  const read = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
  const whole = (value: unknown): number | undefined =>
    Number.isFinite(Number(value)) ? Math.round(Number(value)) : undefined;
  const values = { ...current };
  for (const { name } of RESOURCES.filter(({ name }) => current[name])) {
    const asked = read(`${name}.value`);
    const value = asked === null ? null : whole(asked);
    if (value !== undefined) values[name] = { value };
  }
  if (!current.energia) return values;
  const dyingTurns = whole(read("dyingTurns")) ?? current.dyingTurns ?? 0;
  return { ...values, dyingTurns, dead: Boolean(read("dead") ?? current.dead) };
}

/** For `_preUpdate`: logs what a macro or a form writes, so that it neither erases a change nor is erased by one. */
export function logPlainVitals(fighter: Fighter, changes: object): void {
  if (!["vida", "energia", "dyingTurns", "dead"].some((name) => foundry.utils.hasProperty(changes, `system.${name}`))) {
    return;
  }
  const log = vitalsLog(fighter);
  const current = currentState(log);
  const values = valuesAskedFor(changes, current.values);
  const [before, after] = [vitalsIn(current.values, fighter), vitalsIn(values, fighter)];
  const adds = { ...lua.vitalsChange(before, after), died: Number(after.dead) - Number(before.dead) };
  const asked = Object.entries(adds).flatMap(([sets, amount]) => (amount ? { sets, adds: { [sets]: amount } } : []));
  if (asked.length) addToChanges(changes, loggedUpdate(log, asked, { ...current, values }));
}

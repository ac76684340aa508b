import type { durations } from "../../rules/index.ts";
import { ConditionData } from "../item/condition.ts";
import { flag, group, optionalInteger, text } from "../fields.ts";
import { receiptsSchema } from "../receipts.ts";

export interface Pool {
  value: number;
  max: number;
}

/** Vida or Energia. Null means full, so that an unhurt actor stays unhurt when its maximum changes. */
export const poolField = () => group({ value: optionalInteger() });

export function poolOf(stored: { value: number | null }, max: number): Pool {
  return { value: Math.max(0, Math.min(stored.value ?? max, max)), max };
}

export function storedValue({ value, max }: Pool): number | null {
  return value >= max ? null : value;
}

/** The fields of every character, creature and opponent. */
export const beingSchema = () => ({
  vida: poolField(),
  /** What a player with Limited permission may read. */
  description: text(),
  example: flag(),
  notes: text(),
  ...receiptsSchema(),
});

export function conditionModifiers(actor: Actor.Implementation): durations.Modifier[] {
  return actor.items.contents.flatMap(({ system }) => (system instanceof ConditionData ? system.activeModifiers : []));
}

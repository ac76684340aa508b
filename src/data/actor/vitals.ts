import type { durations } from "../../rules/index.ts";
import { flag, group, html, optionalInteger } from "../fields.ts";
import { ConditionData } from "../item/condition.ts";
import { itemsOf } from "../items-of.ts";
import { receiptsSchema } from "../receipts.ts";
import { effectModifiers } from "./effects.ts";

export interface Resource {
  value: number;
  max: number;
}

/** Vida or Energia. Null means full, so that an unhurt actor stays unhurt when its maximum changes. */
export const resourceField = () => group({ value: optionalInteger() });

export function resourceOf(stored: { value: number | null }, max: number): Resource {
  return { value: Math.max(0, Math.min(stored.value ?? max, max)), max };
}

export function storedValue({ value, max }: Resource): number | null {
  return value >= max ? null : value;
}

/** The fields of every character, creature and opponent. */
export const fighterSchema = () => ({
  vida: resourceField(),
  /** What a player with Limited permission may read. */
  description: html(),
  example: flag(),
  notes: html(),
  ...receiptsSchema(),
});

/** The modifiers of an actor's conditions, and of the Active Effects that act as conditions do. */
export function conditionModifiers(actor: Actor.Implementation): durations.Modifier[] {
  return [
    ...itemsOf(actor, ConditionData).flatMap(({ activeModifiers }) => activeModifiers),
    ...effectModifiers(actor),
  ];
}

import type { durations, lua } from "../../rules/index.ts";
import { changeLogField } from "../change-log.ts";
import { flag, group, html, integer, keyed, optionalInteger } from "../fields.ts";
import { ConditionData } from "../item/condition.ts";
import { GearData } from "../item/gear.ts";
import { itemsOf } from "../items-of.ts";
import { receiptSchema } from "../receipts.ts";
import { effectModifiers } from "./effects.ts";
import { inventorySchema } from "./inventory.ts";
import { passiveModifiersOf } from "./passives.ts";
import { spentSchema } from "./spent.ts";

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
  receipts: keyed(group(receiptSchema())),
  receiptsDroppedUntil: integer(),
  changeLog: changeLogField(),
  ...spentSchema(),
  ...inventorySchema(),
});

/** The modifiers of the gear that an actor wears. Only A Dança da Lua has affinities, so `axes` may be empty. */
export function wornModifiers(actor: Actor.Implementation, axes: lua.WearerAxes = {}): durations.Modifier[] {
  return itemsOf(actor, GearData).flatMap((gear) => (gear.equipped ? gear.modifiersFor(axes) : []));
}

/** The modifiers of an actor's conditions, and of the Active Effects that act as conditions do. */
export function conditionModifiers(actor: Actor.Implementation): durations.Modifier[] {
  return [
    ...itemsOf(actor, ConditionData).flatMap(({ activeModifiers }) => activeModifiers),
    ...passiveModifiersOf(actor),
    ...effectModifiers(actor),
  ];
}

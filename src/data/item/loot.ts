import { Refusal } from "../../platform/refusal.ts";
import { flag, html, integer, type ValuesOf } from "../fields.ts";

/** The most that can be typed or offered at once. Adding to a stack or a purse may go past it. */
export const MAX_QUANTITY = 999_999_999;

/** Refuses a quantity that is negative or not whole, and names what it is the quantity of. */
export function checkQuantity(value: unknown, name: string, { min = 0, max = Number.MAX_SAFE_INTEGER } = {}): number {
  const words = { name, value: String(value), min, max };
  if (typeof value !== "number" || !Number.isInteger(value)) throw new Refusal("FL.Inventory.Refusal.notWhole", words);
  if (value < 0) throw new Refusal("FL.Inventory.Refusal.negative", words);
  if (value < min) throw new Refusal("FL.Inventory.Refusal.tooFew", words);
  if (value > max) throw new Refusal("FL.Inventory.Refusal.tooMany", words);
  return value;
}

export const lootSchema = () => ({ quantity: integer(1), description: html(), example: flag() });
type Schema = ReturnType<typeof lootSchema>;

/** A plain item, which has a quantity and does nothing by itself. */
export class LootData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = lootSchema;

  check({ quantity }: ValuesOf<Schema>): void {
    checkQuantity(Number(quantity), this.parent.name);
  }
}

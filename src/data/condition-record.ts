/** What a receipt keeps of the conditions that its change gave and ended, which is all that undo needs. */
import type { Receipt } from "./receipts.ts";

/** A condition's item as it was stored. */
export interface EndedCondition {
  _id: string;
  name: string;
}

export interface ConditionRecord {
  /** The ids of the items that it created. */
  given: string[];
  ended: EndedCondition[];
}

export function recordText(given: string[], ended: Item.Implementation[]): string {
  return given.length + ended.length > 0 ? JSON.stringify({ given, ended: ended.map((item) => item.toObject()) }) : "";
}

export function conditionRecord(receipt: Receipt | undefined): ConditionRecord {
  return receipt?.conditions ? (JSON.parse(receipt.conditions) as ConditionRecord) : { given: [], ended: [] };
}

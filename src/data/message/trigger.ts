import { flag, group, integer, text } from "../fields.ts";
import type { ReceiptRef } from "../receipts.ts";
import { cardSchema } from "./card.ts";

const schema = () => ({
  ...cardSchema(),
  kind: text(),
  size: integer(),
  text: text(),
  restarts: flag(),
  /** `ran`, `gone` or `untrusted`. Blank when the gatilho has none. */
  macro: group({ outcome: text(), name: text() }),
  /** `moved`, `gone` or `loop`. Blank when the gatilho has none. */
  next: group({ outcome: text(), uuid: text(), segments: integer() }),
});

/** R21: a clock was completed. */
export class TriggerCard extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}

/** Names the receipt, on the chained clock, for the move that a gatilho made. */
export function chainReceiptRef(card: TriggerCard): ReceiptRef {
  return { message: card.parent, verb: "chain" };
}

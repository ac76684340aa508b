import { flag, group, integer, text } from "../fields.ts";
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

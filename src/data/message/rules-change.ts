import { text } from "../fields.ts";
import { cardSchema } from "./card.ts";

const { ObjectField } = foundry.data.fields;

const schema = () => ({
  ...cardSchema(),
  note: text(),
  /** The house rules before and after, each as what differs from the defaults. */
  before: new ObjectField(),
  after: new ObjectField(),
});

/** The GM tells the table that the house rules have changed. */
export class RulesChangeCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;
}

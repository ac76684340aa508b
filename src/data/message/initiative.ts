import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";

const { NumberField } = foundry.data.fields;

const entrySchema = () => ({
  /** The id of the combatant that rolled. */
  combatant: text(),
  /** A group is named after its kind, with no number. */
  actor: actorRefField(),
  /** How many copies share the roll. */
  count: integer(1),
  /** It was hidden when it rolled. */
  hidden: flag(),
  total: new NumberField({ required: true, nullable: false, initial: 0 }),
  formula: text(),
  faces: list(integer()),
});
export type InitiativeEntry = ValuesOf<ReturnType<typeof entrySchema>>;

const initiativeSchema = () => ({
  ...cardSchema(),
  combat: text(),
  round: integer(),
  entries: list(group(entrySchema())),
});

/** The initiatives that one user rolled at once. Later rolls of the same round are replies, drawn in the first card. */
export class InitiativeCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof initiativeSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = initiativeSchema;
}

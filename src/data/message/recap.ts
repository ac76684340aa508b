import { flag, group, integer, list, text } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";

/** One of the players' characters. `best` is their hardest blow, which `bestWith` dealt. */
const lineSchema = () => ({
  who: actorRefField(),
  isDown: flag(),
  dealt: integer(),
  taken: integer(),
  healing: integer(),
  falls: integer(),
  best: integer(),
  bestWith: text(),
  attacks: integer(),
  hits: integer(),
});

const schema = () => ({
  ...cardSchema(),
  game: text("rift"),
  /** The id that the fight has in the playtest record. */
  fight: text(),
  rounds: integer(),
  /** `party`, `foes`, or blank if both sides were left standing. */
  winner: text(),
  lines: list(group(lineSchema())),
});

/** What a fight came to. It stores nothing of secret rolls or hidden opponents. */
export class RecapCard extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}

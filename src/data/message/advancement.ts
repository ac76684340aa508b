import { advanceSchema } from "../actor/advancement.ts";
import { flag, group, integer, list, text } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";

const grantSchema = () => ({
  ...cardSchema(),
  game: text(),
  /** `to` is the Rank or level that each may rise to, and `step` is its number. */
  grants: list(group({ actor: actorRefField(), to: text(), step: integer() })),
});

/** The GM grants Rank-ups or levels. Whether each has been taken is read from the character. */
export class GrantCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof grantSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = grantSchema;
}

const advanceCardSchema = () => ({ ...cardSchema(), game: text(), advance: group(advanceSchema()), undone: flag() });

/** A character took a Rank-up or a level-up, or undid one. */
export class AdvanceCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof advanceCardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = advanceCardSchema;
}

import { flag, integer, list, text } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";
import { luaRollField } from "./lua-roll.ts";

const orderSchema = () => ({
  ...cardSchema(),
  /**
   * `fell`, `killed` and `revived` are announcements. `ask` is a rescuer's request, and `deny` and `undo` are a GM's
   * replies.
   */
  verb: text(),
  fallen: actorRefField(),
  /** The number of the fall that it announces, counted from 1 for each actor. */
  fall: integer(),
  /** L28: what the rescuer asks the GM to overrule. */
  obstacles: list(text()),
  modifier: integer(),
});

export class DyingOrderCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof orderSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = orderSchema;
}

const rescueSchema = () => ({
  ...cardSchema(),
  fallen: actorRefField(),
  roll: luaRollField(),
  difficulty: integer(),
  /** For display. */
  healed: integer(),
  overruled: flag(),
});

/** L28: a try at bringing someone back. A GM who allows a request posts it as the reply. */
export class RescueCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof rescueSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = rescueSchema;
}

import { flag, integer, list, text } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";
import { luaRollField } from "./lua-roll.ts";

const orderSchema = () => ({
  ...cardSchema(),
  /** `fell`, `killed` and `revived` tell. A rescuer says `ask`, and a GM answers `deny` or, to a rescue, `undo`. */
  verb: text(),
  fallen: actorRefField(),
  /** Which of that actor's falls it tells of. */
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

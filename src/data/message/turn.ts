import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";

/** A duration as it stood, with the face that it rolled. A free-standing counter has no `itemId`. */
const tickSchema = () => ({
  itemId: text(),
  name: text(),
  type: text(),
  die: integer(),
  size: integer(),
  filled: integer(),
  face: integer(),
});

/** A blank formula rolled nothing. */
const regenerationSchema = () => ({ formula: text(), faces: list(integer()) });

/** What a condition or a passive rolled to add to `vida` or `energia`. */
const perTurnSchema = () => ({ name: text(), resource: text(), passive: flag(), ...regenerationSchema() });

/** An ability that could not be used yet: its turns left or its Contador's die, with the face that it rolled. */
const waitSchema = () => ({ itemId: text(), name: text(), cooldown: integer(), recharge: integer(), face: integer() });

export type Tick = ValuesOf<ReturnType<typeof tickSchema>>;
export type Regeneration = ValuesOf<ReturnType<typeof regenerationSchema>>;
export type PerTurn = ValuesOf<ReturnType<typeof perTurnSchema>>;
export type Wait = ValuesOf<ReturnType<typeof waitSchema>>;

const schema = () => ({
  ...cardSchema(),
  /** 0 outside combat. */
  round: integer(),
  ticks: list(group(tickSchema())),
  perTurn: list(group(perTurnSchema())),
  waits: list(group(waitSchema())),
  /** R24: the conditions that the actor pays for. One with no `resource` costs words, and is only asked about. */
  upkeep: list(
    group({ bearer: actorRefField(), itemId: text(), name: text(), cost: text(), resource: text(), amount: integer() }),
  ),
  vida: group(regenerationSchema()),
  energia: group(regenerationSchema()),
  /** L27: the size of the death window, if the turn starts inside it, and which of the actor's falls that is. */
  window: integer(),
  fall: integer(),
  /** What regeneration and the death window came to. It outlasts the receipt, and is for display only. */
  result: group({ vida: integer(), energia: integer(), dyingTurns: integer(), died: flag() }),
});

/** All that happens as one actor's turn starts. Its dice are stored before anything changes. */
export class TurnCard extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}

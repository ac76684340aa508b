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

export type Tick = ValuesOf<ReturnType<typeof tickSchema>>;
export type Regeneration = ValuesOf<ReturnType<typeof regenerationSchema>>;

const schema = () => ({
  ...cardSchema(),
  /** 0 outside combat. */
  round: integer(),
  ticks: list(group(tickSchema())),
  /** R24: the conditions that the actor is asked to pay for. */
  upkeep: list(group({ bearer: actorRefField(), itemId: text(), name: text(), cost: text() })),
  vida: group(regenerationSchema()),
  energia: group(regenerationSchema()),
  /** L27: the size of the death window, if the turn starts inside it. */
  window: integer(),
  /** What really changed, for display. */
  result: group({ vida: integer(), energia: integer(), dyingTurns: integer(), died: flag() }),
});

/** All that happens as one actor's turn starts. Its dice are stored before anything changes. */
export class TurnCard extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}

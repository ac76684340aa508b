import { conditionSpecField } from "../condition-spec.ts";
import { list, text } from "../fields.ts";
import { actorRefField, cardSchema } from "./card.ts";

const offerSchema = () => ({
  ...cardSchema(),
  condition: conditionSpecField(),
  img: text(),
  targets: list(actorRefField()),
});

/** A condition that waits for its targets' owners to take it. Its actor pays, if it is a Condição Ativa. */
export class ConditionOfferCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof offerSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = offerSchema;
}

const orderSchema = () => ({
  ...cardSchema(),
  /**
   * `apply` or `remove` from the condition's bearer, `keep` or `stop` from its payer, or `fall` when the payer is
   * defeated.
   */
  verb: text(),
  bearer: actorRefField(),
  itemId: text(),
  /** A copy of what was on show at the click, since an offer's author can edit it afterwards. */
  condition: conditionSpecField(),
  img: text(),
  payer: text(),
});

export class ConditionOrderCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof orderSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = orderSchema;
}

import { group, html, integer, list, text } from "../fields.ts";
import { inventoryReceiptsField } from "../inventory-receipts.ts";
import { lotsField } from "../actor/lots.ts";
import { actorRefField, cardSchema } from "./card.ts";

const itemSchema = () => ({
  ...cardSchema(),
  itemId: text(),
  /** The item as JSON, without its description. */
  data: text(),
  description: html(),
});

/** An item shown in chat. */
export class ItemCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof itemSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = itemSchema;
}

const handOverSchema = () => ({
  ...cardSchema(),
  giver: actorRefField(),
  receiver: actorRefField(),
  lots: lotsField(),
});

/** Items or coins that go from one actor to another. Its actor is the giver, or whoever takes from the party's stash. */
export class HandOverCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof handOverSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = handOverSchema;
}

const rewardSchema = () => ({
  ...cardSchema(),
  title: text(),
  /** What the GM offers out of nothing. */
  lots: lotsField(),
  /** What leaves these actors for the card. */
  carried: list(group({ carrier: actorRefField(), lots: lotsField() })),
  /** Who may claim, and who shares in a split. With none left, any character may claim. */
  recipients: list(actorRefField()),
  inventoryReceipts: inventoryReceiptsField(),
});

/** Loot that waits to be claimed. The card holds it until then. */
export class RewardCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof rewardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = rewardSchema;
}

const orderSchema = () => ({
  ...cardSchema(),
  /** `claim` or `split` on a reward, `accept` on a hand-over, and `undo` on either. */
  verb: text(),
  /** What each of the receivers gets, by the key of one of the reward's lots. */
  shares: list(group({ key: text(), amount: integer() })),
  receivers: list(actorRefField()),
  /** On a reward, the id of the claim or the split to undo. */
  undoes: text(),
});

/** A click on a reward or a hand-over. */
export class LootOrderCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof orderSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = orderSchema;
}

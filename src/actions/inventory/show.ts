import { audienceOf, post } from "../../cards/post.ts";
import { refTo } from "../../data/message/card.ts";
import { ItemCard } from "../../data/message/inventory-cards.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { splitSecrets } from "../../rules/common/html.ts";
import { charactersInPlay, takersAmong } from "./receivers.ts";

/** Posts an item of any type, without the secrets of its description. A player shows it as one of their characters. */
export async function showItem(item: Item.Implementation): Promise<ChatMessage.Implementation | null> {
  if (!item.testUserPermission(game.user, "OBSERVER")) throw new Refusal("FL.Refusal.notOwner", { name: item.name });
  const holder = findActor(item.actor?.uuid);
  const [actor] = holder?.isOwner ? [holder] : game.user.isGM ? [] : takersAmong(charactersInPlay());
  if (!actor && !game.user.isGM) throw new Refusal("FL.Inventory.Refusal.noCharacter");
  const { type, name, img, system } = item.toObject();
  const facts = {
    ...(actor && { actor: refTo(actor) }),
    itemId: item.id ?? "",
    data: JSON.stringify({ type, name, img, system: { ...system, description: "" } }),
    description: splitSecrets(String(Reflect.get(item.system, "description") ?? "")).open,
  };
  // Blind mode hides a result from whoever rolled it, and this card has none.
  return (await post(ItemCard, facts, { audience: { ...audienceOf(), blind: false } }))?.parent ?? null;
}

import { t } from "../platform/i18n.ts";
import { notify } from "../platform/refusal.ts";
import { cardOf } from "./registry.ts";
import { allReplies } from "./replies.ts";

/**
 * For `preDeleteChatMessage`. R11: the first result stands, so a player cannot delete an answer, an order, or a card
 * that someone has answered. The GM can.
 */
export function keepReplies(message: ChatMessage.Implementation): boolean {
  const card = cardOf(message);
  if (game.user.isGM || !card || (!card.replyTo && allReplies(card).length === 0)) return true;
  notify("warn", t("FL.ActionCard.Refusal.gmDeletes"));
  return false;
}

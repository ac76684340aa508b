import { diceStopped, isRolling, watchDice } from "../cards/dice-animation.ts";
import { wasPostedHere } from "../cards/post.ts";
import { cardOf } from "../cards/registry.ts";
import { indexReply } from "../cards/replies.ts";
import { registerCommands } from "../chat/commands/registry.ts";
import { redraw, redrawWhere } from "../chat/redraw.ts";
import { onTakeover } from "../platform/executor.ts";
import { catchUpOnCards, dispatch } from "../play/run-steps.ts";

async function onPosted(message: ChatMessage.Implementation): Promise<void> {
  const card = cardOf(message);
  if (!card) return;
  const postedHere = wasPostedHere(message);
  watchDice(message);
  if (card.replyTo) redraw(card);
  if (isRolling(message)) {
    await diceStopped(message);
    redraw(card);
  }
  dispatch(card, { postedHere });
}

function onReplyChanged(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!card?.replyTo) return;
  indexReply(message);
  redraw(card);
}

export function registerChat(): void {
  // After other packages' listeners, so that Dice So Nice has taken the message before we ask about it.
  Hooks.once("ready", () => Hooks.on("createChatMessage", (message) => void onPosted(message)));
  Hooks.on("createChatMessage", indexReply);
  Hooks.on("updateChatMessage", onReplyChanged);
  Hooks.on("deleteChatMessage", onReplyChanged);
  Hooks.on("userConnected", () => redrawWhere((card) => card.status === "pending"));
  onTakeover(catchUpOnCards);
  registerCommands();
}

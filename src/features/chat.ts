import { diceStopped, isRolling, watchDice } from "../cards/dice-animation.ts";
import { wasPostedHere } from "../cards/post.ts";
import { cardOf } from "../cards/registry.ts";
import { allReplies, indexReply } from "../cards/replies.ts";
import { registerCommands } from "../chat/commands/registry.ts";
import { cardMenuEntries } from "../chat/context-menu.ts";
import { forgetDrawing, insertCard } from "../chat/draw.ts";
import { notifyOf, redraw, redrawWhere } from "../chat/redraw.ts";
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
  if (card.replyTo) notifyOf(card);
  dispatch(card, { postedHere });
}

function onReplyChanged(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!card?.replyTo) return;
  indexReply(message);
  redraw(card);
}

function onUpdated(message: ChatMessage.Implementation, changes: object): void {
  onReplyChanged(message);
  const card = cardOf(message);
  // The executor has carried a reply out, perhaps long after the card last floated.
  if (card?.replyTo && foundry.utils.hasProperty(changes, "system.status")) notifyOf(card);
}

function onDeleted(message: ChatMessage.Implementation): void {
  onReplyChanged(message);
  forgetDrawing(message.id ?? "");
}

/** A card names a hidden actor once its token is revealed, and stops if the token is hidden again or deleted. */
function redrawAnonymousCards(): void {
  if (!game.user.isGM) redrawWhere((card) => [card, ...allReplies(card)].some((one) => one.hiddenActors.length > 0));
}

function onPlaceUpdated(_tokenOrCombatant: object, changes: object): void {
  if ("hidden" in changes || "name" in changes) redrawAnonymousCards();
}

/** Call it as the script loads. Modules load after the system, so their listeners then find the card in its message. */
export function registerCardDrawing(): void {
  Hooks.on("renderChatMessageHTML", insertCard);
}

export function registerChat(): void {
  // After other packages' listeners, so that Dice So Nice has taken the message before we ask about it.
  Hooks.once("ready", () => Hooks.on("createChatMessage", (message) => void onPosted(message)));
  Hooks.on("createChatMessage", indexReply);
  Hooks.on("updateChatMessage", onUpdated);
  Hooks.on("deleteChatMessage", onDeleted);
  Hooks.on("getChatMessageContextOptions", (_log, entries) => void entries.push(...cardMenuEntries()));
  Hooks.on("userConnected", () => redrawWhere((card) => card.status === "pending"));
  Hooks.on("updateToken", onPlaceUpdated);
  Hooks.on("updateCombatant", onPlaceUpdated);
  Hooks.on("deleteToken", redrawAnonymousCards);
  Hooks.on("deleteCombatant", redrawAnonymousCards);
  onTakeover(catchUpOnCards);
  registerCommands();
}

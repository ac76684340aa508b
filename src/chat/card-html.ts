import { canRead } from "../cards/access.ts";
import { isRolling } from "../cards/dice-animation.ts";
import { attacksIn, leadOf } from "../cards/group-cards.ts";
import { kindOf } from "../cards/registry.ts";
import { allReplies } from "../cards/replies.ts";
import { ownerOf } from "../cards/rich-text.ts";
import type { Card } from "../data/message/card.ts";
import { currentGame } from "../platform/game-choice.ts";
import { renderTemplate } from "../platform/handlebars.ts";
import { t } from "../platform/i18n.ts";
import { asRefusal } from "../platform/refusal.ts";
import { enrichWithin } from "../platform/rich-text.ts";
import { groupHTML } from "./group-card.ts";
import { type CardSummary, folded } from "./summary.ts";

interface Notice {
  icon: string;
  text: string;
}

function showsWaiting(card: Card): boolean {
  return card.status === "pending" && !kindOf(card.constructor).waitsUnseen?.(card);
}

/** The notice under a card: that it waits for a GM, or why its latest request was refused. */
function noticeOf(card: Card): Notice | null {
  const asked = [card, ...allReplies(card)].filter((one) => one.status && canRead(one));
  if (!game.users.activeGM && asked.some(showsWaiting)) {
    return { icon: "fa-hourglass-half", text: t("FL.Card.waitingForGM") };
  }
  const last = asked.at(-1);
  if (last?.status !== "refused" || !(last.parent.isAuthor || game.user.isGM)) return null;
  // Cards stored in format 1 name their refusals under the group's former name.
  const stored = last.refusal.key.replace(/^FL\.Exchange\./, "FL.ActionCard.");
  const key = game.i18n.has(stored) ? stored : "FL.Card.unreadable";
  return { icon: "fa-triangle-exclamation", text: t(key, last.refusal.data) };
}

async function bodyOf(card: Card): Promise<{ body?: string; notice: Notice | null }> {
  const { draw } = kindOf(card.constructor);
  if (!canRead(card) || !draw) return { notice: { icon: "fa-eye-slash", text: t("FL.Card.secret") } };
  if (isRolling(card.parent)) return { notice: { icon: "fa-dice", text: t("FL.Card.rolling") } };
  try {
    const view: { summary?: CardSummary } = await draw.view(card);
    const body = await renderTemplate(`cards/${draw.template}`, { card, isGM: game.user.isGM, ...view });
    return { body: await folded(card, body, view.summary), notice: noticeOf(card) };
  } catch (error) {
    // One card with impossible facts must not take the chat log down with it.
    return { notice: { icon: "fa-triangle-exclamation", text: asRefusal(error).message } };
  }
}

/** A card that serves both games may store its `game`. */
function frameOf(card: Card): { game: string; type: string } {
  const game = kindOf(card.constructor).draw?.game ?? Reflect.get(card, "game") ?? currentGame();
  return { game, type: card.parent.type };
}

async function singleHTML(card: Card): Promise<string> {
  const html = await renderTemplate("cards/frame", {
    ...frameOf(card),
    busy: allReplies(card).some((reply) => reply.parent.isAuthor && isRolling(reply.parent)),
    ...(await bodyOf(card)),
  });
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  await enrichWithin(template.content, () => ownerOf(card));
  return template.innerHTML;
}

/** A card in this reader's language and with their permissions. Blank if its group's card draws it. */
export async function cardHTML(card: Card): Promise<string> {
  if (leadOf(card)) return "";
  const attacks = attacksIn(card);
  if (!attacks.length) return singleHTML(card);
  return renderTemplate("cards/frame", { ...frameOf(card), type: "group", body: await groupHTML(attacks, singleHTML) });
}

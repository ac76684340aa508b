/** A card as text, for the exported chat log. It says what the card shows the user who exports it. */
import { canRead } from "../cards/access.ts";
import { cardOf } from "../cards/registry.ts";
import type { Card } from "../data/message/card.ts";
import { t } from "../platform/i18n.ts";
import { htmlToText } from "../rules/common/html.ts";
import { cardHTML } from "./card-html.ts";
import { lastDrawing } from "./draw.ts";

/** Controls and pictures mean nothing in a file, and a summary only repeats its card. */
const LEFT_OUT = "button, .fl-choices, .fl-fold > summary, svg, [aria-hidden]";

/** The HTML of every card, while an export runs. */
const prepared = new Map<Card, string>();

function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const element of body.querySelectorAll(LEFT_OUT)) element.remove();
  // The stylesheet keeps neighbouring values apart on screen.
  for (const element of body.querySelectorAll(":is(span, strong, dt, dd):not(.fl-rich-text *)")) element.after(" ");
  const text = htmlToText(body.innerHTML.replace(/\s+/g, " "));
  return text.replace(/ {2,}/g, " ").replace(/ ?\n\s*/g, "\n");
}

/** `standard` is Foundry's own export, of which only the first line is kept: the rest would give veiled dice away. */
export function exportCard(card: Card, standard: string): string {
  if (!canRead(card)) return t("FL.Card.secret");
  const [header] = standard.split("\n");
  const html = prepared.get(card) ?? lastDrawing(card.parent.id ?? "");
  // A reply is told in full by the card that it answers, and a group's attack by the group's card.
  return `${header}\n${html ? textOf(html) : t(`TYPES.ChatMessage.${card.parent.type}`)}`;
}

/** Foundry's export cannot wait for a card to be drawn, so this draws them all first. */
export async function withCardsDrawn(save: () => void): Promise<void> {
  try {
    for (const card of game.messages.contents.flatMap((message) => cardOf(message) ?? [])) {
      if (!card.replyTo) prepared.set(card, await cardHTML(card));
    }
    save();
  } finally {
    prepared.clear();
  }
}

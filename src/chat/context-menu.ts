/** What a right click on a card offers, beside Foundry's own entries. */
import { canRead } from "../cards/access.ts";
import { cardOf } from "../cards/registry.ts";
import { itemOf } from "../cards/rich-text.ts";
import type { Card } from "../data/message/card.ts";
import { findActor } from "../platform/lookup.ts";
import type { TextOwner } from "../platform/rich-text.ts";
import { contextMenuEntry } from "../platform/version.ts";

function cardIn(message: HTMLElement): Card | null {
  const card = cardOf(game.messages.get(message.dataset.messageId ?? ""));
  return card && canRead(card) ? card : null;
}

/** Presses one kind of the card's own buttons, so the menu offers exactly what the card does. */
function pressing(name: string, label: string, icon: string): object {
  const buttonsIn = (message: HTMLElement): HTMLElement[] => {
    const all = [
      ...message.querySelectorAll<HTMLElement>(`.fl-card [data-button="${name}"]:enabled:not(.fl-rich-text *)`),
    ];
    // A button that names no target is for them all.
    const forAll = all.find(({ dataset }) => !dataset.uuid);
    return forAll ? [forAll] : all;
  };
  return contextMenuEntry({
    label,
    icon,
    visible: (message) => buttonsIn(message).length > 0,
    onClick: (message) => buttonsIn(message).forEach((button) => button.click()),
  });
}

function opening(documentOf: (card: Card) => TextOwner, label: string, icon: string): object {
  const find = (message: HTMLElement): TextOwner => {
    const card = cardIn(message);
    return card && documentOf(card);
  };
  return contextMenuEntry({
    label,
    icon,
    visible: (message) => find(message)?.testUserPermission(game.user, "OBSERVER") ?? false,
    onClick: (message) => find(message)?.sheet?.render(true),
  });
}

export function cardMenuEntries(): object[] {
  return [
    pressing("apply", "FL.ActionCard.apply", "fa-check"),
    pressing("half", "FL.Card.Menu.half", "fa-circle-half-stroke"),
    pressing("heal", "FL.Card.Menu.heal", "fa-heart"),
    pressing("undo", "FL.Common.undo", "fa-rotate-left"),
    opening((card) => findActor(card.actor.uuid), "FL.Card.Menu.openActor", "fa-user"),
    opening(itemOf, "FL.Card.Menu.openItem", "fa-suitcase"),
  ];
}

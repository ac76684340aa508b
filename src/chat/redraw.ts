/** Keeps the cards on screen current, in place, wherever Foundry put them: the log, a pop-out or a notification. */
import morphdom from "morphdom";
import { cardOf } from "../cards/registry.ts";
import type { Card } from "../data/message/card.ts";
import { keepingFocus } from "../platform/focus.ts";
import { serialQueue } from "../platform/queue.ts";
import { cardHTML } from "./card-html.ts";

const AT_BOTTOM_PX = 40;

const inOrder = serialQueue();
const shown = new Map<string, WeakRef<HTMLElement>[]>();
const due = new Set<string>();

function holdersOf(id: string): HTMLElement[] {
  const holders = (shown.get(id) ?? []).flatMap((holder) => holder.deref() ?? []);
  if (!holders.length) shown.delete(id);
  return holders;
}

/** Draws a card into an element, and again whenever it changes. */
export function show(card: Card, holder: HTMLElement): Promise<void> {
  const id = card.parent.id ?? "";
  const holders = [...holdersOf(id), holder];
  shown.set(
    id,
    holders.map((one) => new WeakRef(one)),
  );
  return inOrder(async () => {
    holder.innerHTML = await cardHTML(card);
  });
}

/** A card that grows at the end of the log must not push its own buttons out of sight. */
function keepingBottom(holder: HTMLElement, change: () => void): void {
  const log = holder.closest(".chat-scroll");
  const wasAtBottom = log && log.scrollHeight - log.scrollTop - log.clientHeight < AT_BOTTOM_PX;
  change();
  if (wasAtBottom) log.scrollTop = log.scrollHeight;
}

function keepOpen(from: HTMLElement, to: HTMLElement): boolean {
  if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
  return true;
}

/** Redraws a card, or the first card of a reply, once for any number of changes that arrive together. */
export function redraw(changed: Card): void {
  const id = changed.replyTo || changed.parent.id;
  if (!id || due.has(id) || !shown.has(id)) return;
  due.add(id);
  void inOrder(async () => {
    due.delete(id);
    const card = cardOf(game.messages.get(id));
    if (!card) return;
    const html = (await cardHTML(card)).trim();
    for (const holder of holdersOf(id)) {
      const drawn = holder.querySelector(".fl-card");
      if (!drawn) continue;
      keepingBottom(holder, () => keepingFocus(holder, () => morphdom(drawn, html, { onBeforeElUpdated: keepOpen })));
    }
  });
}

/** Redraws the cards on screen that show something stored elsewhere, such as a clock. */
export function redrawWhere(shows: (card: Card) => boolean): void {
  for (const id of shown.keys()) {
    const card = cardOf(game.messages.get(id));
    // This includes cards that are drawn but not yet in the page, which would otherwise be inserted out of date.
    if (card && holdersOf(id).length && shows(card)) redraw(card);
  }
}

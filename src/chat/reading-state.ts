/** Foundry redraws a message by replacing its element. This carries over open details, the focus and the scroll. */

const AT_BOTTOM_PX = 40;
const CONTROLS = "button, summary, a, [tabindex]";

/** The keys of the `<details>` that this reader has opened, by message id. */
const opened = new Map<string, Set<string>>();

/** Names an element in a way that holds from one drawing to the next: its kind, its data, and its row's. */
function keyOf(element: HTMLElement): string {
  const describe = (one: HTMLElement): string => {
    const row = one.parentElement?.closest<HTMLElement>("[data-target], [data-key]")?.dataset;
    const { tooltipText: _tooltip, ...data } = one.dataset;
    return JSON.stringify([one.localName, data, row, one.closest("details")?.className]);
  };
  const name = describe(element);
  const alike = [...(element.closest(".fl-card")?.querySelectorAll<HTMLElement>(element.localName) ?? [])];
  return name + alike.filter((one) => describe(one) === name).indexOf(element);
}

export function keepDetailsOpen(id: string, card: HTMLElement): void {
  for (const details of card.querySelectorAll("details")) {
    const key = keyOf(details);
    details.open ||= opened.get(id)?.has(key) ?? false;
    details.addEventListener("toggle", () => {
      const keys = opened.get(id) ?? new Set();
      if (details.open) opened.set(id, keys.add(key));
      else keys.delete(key);
    });
  }
}

export function forgetDetails(id: string): void {
  opened.delete(id);
}

/**
 * Returns a function that gives the focus to the control that has taken this one's place or, if there is none, to its
 * row, its summary or its card. It does nothing while something else has the focus.
 */
export function rememberControl(id: string, control: HTMLElement): () => void {
  const list = control.closest("[data-message-id]")?.parentElement;
  const root = list?.closest(".application") ?? list;
  const key = keyOf(control);
  const target = control.closest<HTMLElement>("[data-target]")?.dataset.target;
  return () => {
    const card = root?.querySelector<HTMLElement>(`[data-message-id="${id}"] .fl-card`);
    if (!card || card.ownerDocument.activeElement !== card.ownerDocument.body) return;
    const controls = [...card.querySelectorAll<HTMLElement>(CONTROLS)].filter((one) => !one.matches(":disabled"));
    const row = [...card.querySelectorAll<HTMLElement>("[data-target]")].find((one) => one.dataset.target === target);
    const inSight = [...controls.filter((one) => keyOf(one) === key), row, card.querySelector("summary")];
    const next = inSight.find((one) => one?.checkVisibility()) ?? card;
    if (!next.matches(CONTROLS)) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  };
}

/** Call it just before Foundry replaces a message. Its copies may be in windows that v14 has detached. */
export function keepPlace(id: string, copies: HTMLElement[]): void {
  for (const copy of copies) {
    const { activeElement, defaultView } = copy.ownerDocument;
    const focused = copy.contains(activeElement) ? activeElement?.closest<HTMLElement>("*") : null;
    if (focused) defaultView?.requestAnimationFrame(rememberControl(id, focused));
    // A card that grows at the end of the log must not push its own buttons out of sight.
    const log = copy.closest(".chat-scroll");
    if (log && log.scrollHeight - log.scrollTop - log.clientHeight < AT_BOTTOM_PX) {
      defaultView?.requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    }
  }
}

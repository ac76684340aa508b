/** Tells a user who owes a reaction while their chat is out of sight. A card that floats is gone in five seconds. */
import { type OwedReaction, waitingOnUser } from "../cards/waiting.ts";
import { listOf, t } from "../platform/i18n.ts";
import { chatLog } from "../platform/type-gaps.ts";
import { copiesOf } from "./draw.ts";
import { shownIn } from "./redraw.ts";

/** Long enough for the executor to answer first for those who answer by themselves. */
const DELAY_MS = 1000;

let shown: { text: string; notification: { remove(): void } | undefined } | undefined;
let timer: number | undefined;

function textFor(owed: OwedReaction[]): string {
  const names = (nameOf: (one: OwedReaction) => string): string => listOf([...new Set(owed.map(nameOf))]);
  return t("FL.Automation.mustReact", {
    targets: names(({ target }) => target.name),
    attackers: names(({ card }) => card.actor.name),
  });
}

function showOldestCard(): void {
  ui.sidebar?.expand();
  chatLog().activate();
  const [oldest] = waitingOnUser();
  const id = oldest && shownIn(oldest.card)?.parent.id;
  for (const copy of copiesOf(id ?? "")) copy.scrollIntoView({ block: "nearest" });
}

function remind(): void {
  timer = undefined;
  const isInSight = chatLog().active && ui.sidebar?.expanded !== false;
  const owed = isInSight ? [] : waitingOnUser();
  const text = owed.length ? textFor(owed) : "";
  if (text === (shown?.text ?? "")) return;
  shown?.notification?.remove();
  shown = undefined;
  if (!text) return;
  const notification = ui.notifications?.warn(foundry.utils.escapeHTML(text), { permanent: true, console: false });
  notification?.element?.addEventListener("click", showOldestCard);
  shown = { text, notification };
}

/** Call it whenever a card, or what the sidebar shows, has changed. */
export function reviewReminder(): void {
  window.clearTimeout(timer);
  timer = window.setTimeout(remind, shown ? 0 : DELAY_MS);
}

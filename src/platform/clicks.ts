import { placeOf } from "./focus.ts";
import { attempt } from "./refusal.ts";

const running = new Set<string>();

/** Foundry raises a window at each press, so a second click buries the question that the first one asked. */
function raiseQuestion(): void {
  const open = [...foundry.applications.instances.values()];
  open.findLast(({ element }) => element?.matches("dialog, .fl-prompt"))?.bringToFront();
}

/**
 * Runs a button's action once for a double click, and not again while it is still running.
 * A button marked `data-repeat`, such as a clock's plus, counts every click.
 */
export async function press(
  scope: string,
  button: HTMLElement,
  event: MouseEvent,
  action: () => unknown,
): Promise<void> {
  if ("repeat" in button.dataset) return attempt(action);
  const key = scope + JSON.stringify(button.dataset) + button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  if (running.has(key)) return raiseQuestion();
  if (event.detail > 1) return;
  running.add(key);
  const goBack = placeOf(button.matches(":focus-visible") ? button : null);
  await attempt(action);
  running.delete(key);
  // A dialog that has closed leaves the focus nowhere.
  if (button.ownerDocument.activeElement === button.ownerDocument.body) goBack();
}

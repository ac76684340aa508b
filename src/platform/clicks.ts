import { rememberFocus } from "./focus.ts";
import { attempt } from "./refusal.ts";

const running = new Set<string>();

/** Brings an open dialog back to the front, because a second click raises the window behind it. */
function raiseQuestion(): void {
  const open = [...foundry.applications.instances.values()];
  open.findLast(({ element }) => element?.matches("dialog, .fl-prompt"))?.bringToFront();
}

/**
 * Runs a button's action once for a double click, and not again while it is still running.
 * A button marked `data-repeat`, such as a clock's plus, counts every click.
 */
export async function runButton(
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
  const goBack = rememberFocus(button.matches(":focus-visible") ? button : null);
  await attempt(action);
  running.delete(key);
  // A dialog that has closed leaves the focus nowhere.
  if (button.ownerDocument.activeElement === button.ownerDocument.body) goBack();
}

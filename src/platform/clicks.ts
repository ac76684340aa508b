import { rememberFocus } from "./focus.ts";
import { attempt } from "./refusal.ts";

const running = new Set<string>();

/** Brings an open dialog back to the front, because a second click raises the window behind it. */
function raiseQuestion(): void {
  const open = [...foundry.applications.instances.values()];
  open.findLast(({ element }) => element?.matches("dialog, .fl-prompt"))?.bringToFront();
}

/** Rows of a list have the same buttons, so a button is known by the rows that hold it too. */
function rowsAround({ parentElement }: HTMLElement): (string | undefined)[] {
  const row = parentElement?.closest<HTMLElement>("[data-key], [data-item-id]");
  return row ? [row.dataset.key ?? row.dataset.itemId, ...rowsAround(row)] : [];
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
  const key = JSON.stringify([scope, button.dataset, rowsAround(button)]);
  if (running.has(key)) return raiseQuestion();
  if (event.detail > 1) return;
  running.add(key);
  const goBack = rememberFocus(button.matches(":focus-visible") ? button : null);
  await attempt(action);
  running.delete(key);
  // A dialog that has closed leaves the focus nowhere.
  if (button.ownerDocument.activeElement === button.ownerDocument.body) goBack();
}

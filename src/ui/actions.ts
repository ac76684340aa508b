import { runButton } from "../platform/clicks.ts";

/** What each `data-action` of a window does. A refusal thrown by one is shown to whoever clicked. */
export type Actions = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;

export function runAction(windowId: string, actions: Actions, button: HTMLElement, event: MouseEvent): void {
  const action = actions[button.dataset.action ?? ""];
  // Foundry passes on a right click too.
  if (action && event.button === 0) void runButton(windowId, button, event, () => action(button, event));
}

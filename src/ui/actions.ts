import { runButton } from "../platform/clicks.ts";
import { Refusal } from "../platform/refusal.ts";

/** What each `data-action` of a window does. A refusal thrown by one is shown to whoever clicked. */
export type Actions = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;

export function runAction(windowId: string, actions: Actions, button: HTMLElement, event: MouseEvent): void {
  const action = actions[button.dataset.action ?? ""];
  // Foundry passes on a right click too.
  if (action && event.button === 0) void runButton(windowId, button, event, () => action(button, event));
}

/** For someone who may only look: `data-view` marks the controls that change nothing, such as tabs. */
export function disableControls(parts: Record<string, HTMLElement>): void {
  for (const part of Object.values(parts)) {
    for (const control of part.querySelectorAll(":is(input, select, textarea, button):not([data-view])")) {
      control.toggleAttribute("disabled", true);
    }
    // With no control to take the focus, nothing else lets the keyboard scroll it.
    for (const pane of part.querySelectorAll<HTMLElement>(".fl-pane")) pane.tabIndex = 0;
  }
}

export async function pickImage(document: Actor.Implementation | Item.Implementation): Promise<void> {
  if (!game.user.can("FILES_BROWSE")) throw new Refusal("FL.Refusal.noFileBrowser");
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? undefined,
    callback: (img: string) => void document.update({ img }),
  });
  await picker.browse();
}

/**
 * Foundry binds Tab and Space, and lets go of them only for fields and for buttons inside a form. Someone who reached
 * one of our other controls by keyboard, such as a card's button, must be able to press it and to move on.
 */
export function keepKeysForControls(): void {
  let reachedByKeyboard: EventTarget | null = null;
  document.body.addEventListener("focusin", ({ target }) => {
    const isOurs = document.activeElement?.matches(":is(.fl, .fl *, [data-fl-opens]):focus-visible");
    reachedByKeyboard = isOurs ? target : null;
  });
  document.body.addEventListener("keydown", (event) => {
    if (event.target === reachedByKeyboard && ["Tab", " ", "Enter"].includes(event.key)) event.stopPropagation();
  });
}

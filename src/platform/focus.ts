/** Keeps a keyboard user's place. */

/** Returns a function that gives the focus back to the element or, if that is gone or disabled, to what held it. */
export function rememberFocus(element: HTMLElement | null): () => void {
  const path: HTMLElement[] = [];
  for (let step = element; step?.closest(".fl"); step = step.parentElement) path.push(step);
  return () => {
    const nearest = path.find((one) => one.checkVisibility() && !one.matches(":disabled"));
    if (!nearest) return;
    if (nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  };
}

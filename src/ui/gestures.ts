/** A gesture whose end we never hear of must not keep a window stale for good. */
const LONGEST_MS = 10_000;

const POINTER_ENDS = ["pointerup", "pointercancel"];
/** The page hears nothing while a select's list is open, so any of these means that the list has closed. */
const LIST_ENDS = ["change", "pointermove", "pointerdown", "keyup"];

/**
 * Tells a window when its parts can be replaced without breaking what the user is in the middle of. A browser drops a
 * click whose button is replaced between the press and the release, and that press is often what saved a field.
 */
export class Gestures {
  readonly #underWay = new Set<Promise<void>>();

  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", ({ button, target }) => {
      const isList = [...root.querySelectorAll("select")].some((select) => select === target);
      if (button === 0) this.#lastsUntil(root, isList ? LIST_ENDS : POINTER_ENDS);
    });
    // Space presses a button when it is released.
    root.addEventListener("keydown", ({ key, repeat }) => {
      if (key === " " && !repeat && root.querySelector(":is(button, [type=checkbox], [type=radio]):focus")) {
        this.#lastsUntil(root, ["keyup"]);
      }
    });
    // An accent such as the one in "ação" can take two keys.
    root.addEventListener("compositionstart", () => this.#lastsUntil(root, ["compositionend"]));
    // These come before the browser has finished with a key: Tab, for one, has yet to move the focus.
    for (const type of ["keydown", "input", "change", "focusout"])
      root.addEventListener(type, () => this.#lastsUntil(root, []));
  }

  async finished(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  /** Ends one task after the first of these events, so that the click which follows a release is delivered. */
  #lastsUntil(root: HTMLElement, ends: string[]): void {
    const page = root.ownerDocument;
    const gesture = new Promise<void>((resolve) => {
      const listening = new AbortController();
      const finish = (): void => {
        listening.abort();
        this.#underWay.delete(gesture);
        resolve();
      };
      const options = { capture: true, signal: listening.signal };
      for (const type of ends) page.addEventListener(type, () => setTimeout(finish), options);
      setTimeout(finish, ends.length > 0 ? LONGEST_MS : 0);
    });
    this.#underWay.add(gesture);
  }
}

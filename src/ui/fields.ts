import { serialQueue } from "../platform/queue.ts";
import { asRefusal } from "../platform/refusal.ts";
import { morphParts } from "./morph.ts";
import { type Control, isControl, readControl, type Value } from "./read-control.ts";

export type Edits = Record<string, Value>;

interface Host {
  /** Stores the values by their controls' names, or throws the reason why not. */
  save(edits: Edits): unknown;
  redraw(): unknown;
  /** Saves at each keystroke, for a dialog whose odds follow what is typed. */
  live?: boolean;
}

/**
 * Saves a window's controls one change at a time. A refused value stays where it was typed, with the reason beside
 * it, and the rest of the form carries on.
 */
export class Fields {
  readonly #host: Host;
  readonly #inOrder = serialQueue();
  /** Controls that hold something not yet stored, each with a count of its keystrokes. */
  readonly #unsaved = new Map<Control, number>();
  readonly #refused = new Map<Control, { reason: string; value?: Value }>();

  constructor(host: Host) {
    this.#host = host;
  }

  listen(root: HTMLElement): void {
    root.addEventListener("input", ({ target }) => {
      if (!isControl(target)) return;
      this.#unsaved.set(target, (this.#unsaved.get(target) ?? 0) + 1);
      if (this.#host.live) this.#commit(target, { stillTyping: true });
    });
    root.addEventListener("change", ({ target }) => {
      if (isControl(target)) this.#commit(target, { stillTyping: false });
    });
  }

  /** Redraws around whatever is being edited. Returns false when there is nothing on screen yet. */
  morph(shown: Record<string, HTMLElement>, drawn: Record<string, HTMLElement>): boolean {
    const morphed = morphParts(shown, drawn, (element) => isControl(element) && this.#isUnsaved(element));
    this.#showProblems();
    return morphed;
  }

  /** Waits for the changes under way, and tells whether all were accepted. If not, focuses one that was refused. */
  settle(): Promise<boolean> {
    return this.#inOrder(() => {
      const refused = [...this.#refused.keys()].find((control) => control.isConnected);
      refused?.focus();
      return !refused;
    });
  }

  /** Lets the next redraw replace what was typed and not stored, as when a form is reset. */
  abandon(): void {
    for (const control of this.#unsaved.keys()) this.#forget(control);
  }

  /** Radio buttons go as a group, since checking the stored one would uncheck the one just picked. */
  #isUnsaved(control: Control): boolean {
    if (control.type !== "radio") return this.#unsaved.has(control);
    return [...this.#unsaved.keys()].some(({ name }) => name === control.name);
  }

  #showProblems(): void {
    for (const control of this.#unsaved.keys()) {
      const reason = this.#refused.get(control)?.reason;
      control.setAttribute("aria-invalid", String(Boolean(reason)));
      if (!control.isConnected) this.#forget(control);
      else if (reason) {
        const note = Object.assign(control.ownerDocument.createElement("span"), { className: "fl-problem" });
        note.setAttribute("role", "alert");
        note.textContent = reason;
        control.closest(".fl-field")?.append(note);
      }
    }
  }

  #forget(control: Control): void {
    this.#unsaved.delete(control);
    this.#refused.delete(control);
  }

  #commit(control: Control, { stillTyping }: { stillTyping: boolean }): void {
    const keystrokes = this.#unsaved.get(control) ?? 0;
    this.#unsaved.set(control, keystrokes);
    const typed = control.value;
    const isPool = control.dataset.type === "pool";
    void this.#inOrder(async () => {
      // What was typed since replaces a value, but a change such as -3 must still count.
      if (this.#unsaved.get(control) !== keystrokes && !isPool) return;
      let value: Value | undefined;
      try {
        value = readControl(control, typed);
        await this.#save(control, value);
        if (isPool) control.dataset.from = String(value);
        this.#refused.delete(control);
        if (!stillTyping && this.#unsaved.get(control) === keystrokes) this.#forget(control);
      } catch (error) {
        const reason = asRefusal(error).message;
        // A lone minus sign is on its way to being a number.
        if (!stillTyping) this.#refused.set(control, { reason, value });
      }
      void this.#host.redraw();
    });
  }

  /** A value refused for clashing with another gets a new chance with each change, so two can swap places. */
  async #save(control: Control, value: Value): Promise<void> {
    const waiting = [...this.#refused].filter(([other, refused]) => other !== control && refused.value !== undefined);
    const edit = { [control.name]: value };
    for (const [other, refused] of waiting) {
      try {
        await this.#host.save({ [other.name]: refused.value ?? null, ...edit });
        this.#forget(other);
        return;
      } catch {
        // It is still wrong, and keeps the reason that it shows.
      }
    }
    await this.#host.save(edit);
  }
}

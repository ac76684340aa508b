import { serialQueue } from "../platform/queue.ts";
import { asRefusal } from "../platform/refusal.ts";
import { type Control, isControl, readControl, type Value } from "./read-control.ts";

/** Values to store, by the names of their controls. */
export type Edits = Record<string, Value>;

interface Host {
  /** Stores the values, or throws the reason why not. */
  save(edits: Edits): unknown;
  render(): unknown;
  /** Saves at each keystroke, for a dialog whose odds follow what is typed. */
  live: boolean;
}

/** What a control holds that is not stored yet. */
interface Unsaved {
  typed: string;
  checked: boolean;
  /** False until the user has left the control or pressed Enter. */
  isFinished: boolean;
}

/**
 * Saves a window's controls one change at a time, where Foundry would submit the whole form. Two users can then edit
 * one sheet, and a refused value stays where it was typed, with the reason beside it, while the rest carries on.
 */
export class Fields {
  readonly #host: Host;
  /** Every save of this window goes through it, so that `settle` waits for them all. */
  readonly inOrder = serialQueue();
  // Each render makes new controls, so both of these go by name.
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #refused = new Map<string, { reason: string; value?: Value }>();
  #root: HTMLElement | undefined;
  /** Browsers send `change` and `focusout` to a control that is being removed, which does not mean the user is done. */
  isReplacing = false;

  constructor(host: Host) {
    this.#host = host;
  }

  listen(root: HTMLElement): void {
    this.#root = root;
    this.abandon();
    const on = (type: string, handle: (control: Control, event: Event) => void): void =>
      root.addEventListener(type, (event) => {
        if (!this.isReplacing && isControl(event.target)) handle(event.target, event);
      });
    on("input", (control) => {
      const unsaved = this.#note(control);
      if (this.#host.live) this.#commit(control, unsaved);
    });
    // Enter is followed by a `change`, which must not save the same text again.
    let entered: { control: Control; typed: string } | undefined;
    on("change", (control) => {
      const isRepeat = entered?.control === control && entered.typed === control.value;
      entered = undefined;
      if (isRepeat) return this.#finish(control);
      if (this.#unsaved.get(control.name)?.typed !== control.value || control.type === "checkbox") this.#note(control);
      this.#finish(control);
    });
    // A browser sends no `change` for text that a render carried into a new control.
    on("focusout", (control) => this.#finish(control));
    on("keydown", (control, event) => {
      if (!("key" in event) || event.key !== "Enter" || control.type === "textarea") return;
      if (this.#unsaved.has(control.name)) entered = { control, typed: control.value };
      this.#finish(control);
    });
  }

  /** Puts what is not stored yet, and the reason for each refusal, into a part that is about to be shown. */
  restore(prior: HTMLElement, next: HTMLElement): void {
    for (const [name, { typed, checked }] of this.#unsaved) {
      const controls = controlsNamed(next, name);
      if (controls.length === 0 && controlsNamed(prior, name).length > 0) this.#forget(name);
      for (const control of controls) {
        if (control.type === "radio") Object.assign(control, { checked: control.value === typed });
        else Object.assign(control, control.type === "checkbox" ? { checked } : { value: typed });
      }
      const reason = this.#refused.get(name)?.reason;
      if (reason) showProblem(controls, reason);
    }
  }

  /** Waits for the changes under way, and tells whether all were accepted. If not, focuses one that was refused. */
  settle(): Promise<boolean> {
    return this.inOrder(() => {
      const [refused] = [...this.#refused.keys()].flatMap((name) => controlsNamed(this.#root, name));
      refused?.focus();
      return !refused;
    });
  }

  /** Lets the next render replace what was typed and not stored, as when a form is reset. */
  abandon(): void {
    this.#unsaved.clear();
    this.#refused.clear();
  }

  #forget(name: string): void {
    this.#unsaved.delete(name);
    this.#refused.delete(name);
  }

  #note(control: Control): Unsaved {
    const unsaved = { typed: control.value, checked: "checked" in control && control.checked, isFinished: false };
    this.#unsaved.set(control.name, unsaved);
    return unsaved;
  }

  #finish(control: Control): void {
    const unsaved = this.#unsaved.get(control.name);
    if (!unsaved || unsaved.isFinished) return;
    unsaved.isFinished = true;
    this.#commit(control, unsaved);
  }

  #commit(typedIn: Control, unsaved: Unsaved): void {
    const { name } = typedIn;
    const { isFinished } = unsaved;
    const isPool = typedIn.dataset.type === "pool";
    const isOutdated = (): boolean => (this.#unsaved.get(name) ?? unsaved) !== unsaved;
    void this.inOrder(async () => {
      // What was typed since replaces a value, but a change such as -3 must still count.
      if (isOutdated() && !isPool) return;
      // The control on screen knows its present bounds.
      const [shown = typedIn] = controlsNamed(this.#root, name);
      let value: Value | undefined;
      try {
        value = typedIn.type === "checkbox" ? unsaved.checked : readControl(shown, unsaved.typed);
        await this.#save(name, value);
        this.#refused.delete(name);
        if (isFinished && !isOutdated()) this.#forget(name);
      } catch (error) {
        const reason = asRefusal(error).message;
        // A lone minus sign is on its way to being a number.
        if (isFinished) this.#refused.set(name, { reason, value });
      }
      void this.#host.render();
    });
  }

  /** A value refused for clashing with another gets a new chance with each change, so two can swap places. */
  async #save(name: string, value: Value): Promise<void> {
    for (const [other, refused] of [...this.#refused]) {
      if (other === name || refused.value === undefined) continue;
      try {
        await this.#host.save({ [other]: refused.value, [name]: value });
        return this.#forget(other);
      } catch {
        // It is still wrong, and keeps the reason that it shows.
      }
    }
    await this.#host.save({ [name]: value });
  }
}

/** There are several only for a group of radio buttons. */
function controlsNamed(root: HTMLElement | undefined, name: string): Control[] {
  return [...(root?.querySelectorAll(`[name="${CSS.escape(name)}"]`) ?? [])].filter(isControl);
}

function showProblem(controls: Control[], reason: string): void {
  for (const control of controls) control.setAttribute("aria-invalid", "true");
  const note = Object.assign(document.createElement("span"), { className: "fl-problem", textContent: reason });
  note.setAttribute("role", "alert");
  controls[0]?.closest(".fl-field")?.append(note);
}

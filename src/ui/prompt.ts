import { asRefusal, attempt, notify, Refusal } from "../platform/refusal.ts";
import { onWorldChange } from "../platform/world-changes.ts";
import type { Edits } from "./fields.ts";
import { SystemWindow } from "./window.ts";

/**
 * A dialog that fills in a draft and hands it back. Its controls are named by their path in the draft, and its
 * `type="submit"` button accepts it. Closing it any other way answers null, and nothing has happened.
 *
 * It is drawn again whenever a change in the world changes its `view`, and is not accepted until that has happened.
 * So a view must read the world each time, and never keep what it read when the dialog opened.
 */
export abstract class Prompt<Draft extends object> extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["fl-prompt"],
    position: { width: 440 },
  };

  protected draft: Draft;
  #answer: ((draft: Draft | null) => void) | undefined;
  /** The view that was last drawn, and the draft that it was made from. */
  #shown: { draft: Draft; view: string } | undefined;

  constructor(draft: Draft, options: object = {}) {
    super(options);
    this.draft = draft;
  }

  async ask(): Promise<Draft | null> {
    const answer = new Promise<Draft | null>((resolve) => (this.#answer = resolve));
    const stopFollowing = onWorldChange(() => void this.#followWorld());
    try {
      await this.render({ force: true });
      const first = (selector: string): HTMLElement | null => this.element.querySelector(selector);
      (first("[data-autofocus]") ?? first(".fl-body :is(input, select, button):enabled"))?.focus();
      return await answer;
    } finally {
      stopFollowing();
      this.#shown = undefined;
    }
  }

  /** Compares with the draft as it was drawn, so that the user's own latest keystroke does not count as a change. */
  #isOutdated(): boolean {
    if (!this.#shown) return false;
    const { draft } = this;
    this.draft = this.#shown.draft;
    try {
      return JSON.stringify(this.view()) !== this.#shown.view;
    } finally {
      this.draft = draft;
    }
  }

  async #followWorld(): Promise<void> {
    try {
      if (this.#isOutdated()) await this.render();
    } catch (error) {
      // What the dialog was about is gone, such as its actor or its skill.
      notify("warn", asRefusal(error).message);
      await this.close({ animate: false });
    }
  }

  protected override async _prepareContext(): Promise<object> {
    this.#shown = { draft: this.draft, view: JSON.stringify(this.view()) };
    return super._prepareContext();
  }

  /** Throws when a value cannot stand. Called with each edit, before the draft takes it. */
  protected checkEdit(_draft: Draft): void {}

  /** Throws when the draft is not ready to be accepted. */
  protected checkComplete(): void {}

  protected override get savesWhileTyping(): boolean {
    return true;
  }

  protected override save(edits: Edits): void {
    const next = structuredClone(this.draft);
    for (const [path, value] of Object.entries(edits)) foundry.utils.setProperty(next, path, value);
    this.checkEdit(next);
    this.draft = next;
  }

  protected async revise(changes: Partial<Draft>): Promise<void> {
    this.draft = { ...this.draft, ...changes };
    await this.render();
  }

  protected async accept(): Promise<void> {
    if (!(await this.fields.settle())) return;
    if (this.#isOutdated()) {
      await this.render();
      throw new Refusal("FL.Test.Refusal.outdated");
    }
    this.checkComplete();
    this.#answer?.(this.draft);
    await this.close({ animate: false });
  }

  /** Foundry's own Escape is deaf while a control has the focus, which in a dialog is always. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
    await attempt(() => this.accept());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#answer?.(null);
  }
}

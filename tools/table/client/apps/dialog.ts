import { ApplicationV2 } from "./application.ts";
import { el, parseHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions } from "./options.ts";
import { cleanHTML, localize, t } from "./text.ts";
import type { ApplicationOptions } from "./types.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

export interface DialogOptions extends ApplicationOptions {
  content?: string | HTMLDivElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    window: { minimizable: false },
  };

  readonly #config: DialogOptions;

  constructor(options: DialogOptions) {
    super(options);
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    this.#config = options;
  }

  /** Resolves to what the pressed button's callback returns, else to its action; to null when dismissed. */
  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        submit: async (result) => {
          await options.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => options.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = options.close?.(event, dialog) ?? null;
        if (options.rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }: DialogOptions = {}): Promise<unknown> {
    return this.#ask(options, [
      { action: "yes", label: t("Yes"), icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: t("No"), icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ]);
  }

  static prompt({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    return this.#ask(options, [{ action: "ok", label: t("Confirm"), icon: "fa-solid fa-check", default: true, ...ok }]);
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static #ask(options: DialogOptions, buttons: Button[]): Promise<unknown> {
    return this.wait(mergeOptions({ position: { width: 400 }, buttons }, options));
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.#config;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    // An element escapes cleaning, but only its markup is kept: its listeners are lost.
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const controls = buttons.map((button) =>
      el(
        "button",
        { type: "submit", class: button.class, "data-action": button.action, autofocus: button === preferred },
        button.icon && el("i", { class: button.icon, inert: true }),
        el("span", {}, localize(button.label)),
      ),
    );
    const form = el(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      el("div", { class: "dialog-content standard-form" }, parseHTML(html)),
      el("footer", { class: "form-footer" }, ...controls),
    );
    form.addEventListener("submit", (event) => void this.#submit(event, controls));
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.#config.modal) element.showModal();
    else element.show();
    element.addEventListener("cancel", () => void this.close());
  }

  async #submit(event: SubmitEvent, controls: HTMLButtonElement[]): Promise<void> {
    event.preventDefault();
    const control = controls.find((button) => button === event.submitter);
    const button = this.#config.buttons?.find(({ action }) => action === control?.dataset.action);
    if (!control || !button) return;
    for (const other of controls) other.disabled = true;
    try {
      await this.#config.submit?.((await button.callback?.(event, control, this)) ?? button.action, this);
    } finally {
      for (const other of controls) other.disabled = false;
    }
    await this.close({ submitted: true });
  }
}

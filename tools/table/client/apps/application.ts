import { messageOf } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { ContextMenu, type ContextMenuEntry, type ContextMenuOptions } from "./context-menu.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { Lifecycle } from "./lifecycle.ts";
import { notifications } from "./notifications.ts";
import type { ApplicationOptions, Configuration } from "./types.ts";

interface CreateMenuOptions extends ContextMenuOptions {
  container?: HTMLElement;
  hookName?: string;
  parentClassHooks?: boolean;
}

/** Foundry's base application: this last layer adds clicks and forms. */
export class ApplicationV2 extends Lifecycle {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const) {
      this.element.addEventListener(type, (event) => this.#onClick(event));
    }
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: PointerEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (action === "close") void (event.button === 0 && this.close());
    else if (action === "tab") void (event.button === 0 && this.changeTab(tab, group));
    else if (action === "toggleControls") this.window.toggleControls?.();
    else if (!entry) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) Reflect.apply(handler, this, [event, target]);
    }
  }

  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}

  /** Modules change the entries through a hook. With `parentClassHooks`, each class's name fills its `{}`. */
  _createContextMenu(
    handler: () => ContextMenuEntry[],
    selector: string,
    options: CreateMenuOptions = {},
  ): ContextMenu | null {
    const { container = this.element, hookName = "get{}ContextOptions", parentClassHooks = true, ...rest } = options;
    const entries = handler.call(this);
    const pattern = hookName.includes("{}") ? hookName : `${hookName}{}`;
    const names = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].map(({ name }) => name);
    for (const name of parentClassHooks ? names : [""]) Hooks.callAll(pattern.replace("{}", name), this, entries);
    return entries.length ? new ContextMenu(container, selector, entries, { jQuery: false, ...rest }) : null;
  }

  _onChangeForm(config: Configuration["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Configuration["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      notifications.error(messageOf(error));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: object = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    return Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), options]);
  }
}

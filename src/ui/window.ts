import { type Actions, runAction } from "./actions.ts";
import { SystemApplicationMixin } from "./application.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window that belongs to no document. A subclass gives `PARTS`, `view`, and perhaps `actions` and `save`. */
export abstract class SystemWindow extends SystemApplicationMixin(HandlebarsApplicationMixin(ApplicationV2<object>)) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["fl", "fl-window"],
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  /** What the template shows. Each window narrows this to a type of its own. */
  protected abstract view(): object | Promise<object>;

  protected actions(): Actions {
    return {};
  }

  protected override async _prepareContext(): Promise<object> {
    return { isGM: game.user.isGM, ...(await this.view()) };
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    runAction(this.id, this.actions(), button, event);
  }
}

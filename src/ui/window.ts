import { currentGame, type GameId } from "../platform/game-choice.ts";
import { partialsReady } from "../platform/handlebars.ts";
import { type Actions, runAction } from "./actions.ts";
import { type Edits, Fields } from "./fields.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window that belongs to no document. A subclass gives `PARTS`, `view`, and perhaps `actions` and `save`. */
export abstract class SystemWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["fl", "fl-window"],
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  protected readonly fields = new Fields({
    save: (edits) => this.save(edits),
    redraw: () => this.render(),
    live: this.savesWhileTyping,
  });

  /** What the template shows. */
  protected abstract view(): object | Promise<object>;

  protected actions(): Actions {
    return {};
  }

  /** Takes what was typed, by control name, or throws the reason why not. */
  protected save(_edits: Edits): unknown {
    return undefined;
  }

  /** Which game's look it wears. */
  protected get theme(): GameId {
    return currentGame();
  }

  protected get savesWhileTyping(): boolean {
    return false;
  }

  protected override async _prepareContext(): Promise<object> {
    await partialsReady();
    return { isGM: game.user.isGM, ...(await this.view()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.element.dataset.game = this.theme;
    if (!this.fields.morph(this.parts, parts)) super._replaceHTML(parts, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.fields.listen(this.element);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    runAction(this.id, this.actions(), button, event);
  }

  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
  }
}

import { currentGame, type GameId } from "../platform/game-choice.ts";
import { partialsReady } from "../platform/handlebars.ts";
import { enrichWithin, type TextOwner } from "../platform/rich-text.ts";
import { type Edits, Fields } from "./fields.ts";
import { Gestures } from "./gestures.ts";
import { carryState } from "./part-state.ts";

import api = foundry.applications.api;

export type Parts = Record<string, api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type PartOptions = api.HandlebarsApplicationMixin.RenderOptions;
type PartState = api.HandlebarsApplicationMixin.PartState & { restore?: () => void };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript accepts no other arguments for a mixin.
export type MixinBase<Instance> = abstract new (...args: any[]) => Instance;

/** The elements that scroll in any of our templates. */
const SCROLLABLE = [".fl-pane", ".fl-pages"];

/**
 * What every sheet, window and dialog of the system adds to Foundry's Handlebars applications: it saves one field at a
 * time, and a render takes nothing away from someone who is typing or clicking.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The class has no name outside.
export function SystemApplicationMixin<
  Base extends MixinBase<api.HandlebarsApplicationMixin.AnyMixed & api.ApplicationV2.Any>,
>(Base: Base) {
  abstract class SystemApplication extends Base {
    protected readonly fields = new Fields({
      save: (edits) => this.save(edits),
      render: () => this.render(),
      live: this.savesWhileTyping,
    });
    readonly #gestures = new Gestures();

    /** Takes what was typed, by control name, or throws the reason why not. */
    protected save(_edits: Edits): unknown {
      return undefined;
    }

    protected get savesWhileTyping(): boolean {
      return false;
    }

    /** Which game's look it wears. */
    protected get theme(): GameId {
      return currentGame();
    }

    protected override _configureRenderParts(options: PartOptions): Parts {
      const parts = super._configureRenderParts(options);
      for (const part of Object.values(parts)) part.scrollable ??= SCROLLABLE;
      return parts;
    }

    protected override async _preRender(context: object, options: object): Promise<void> {
      await super._preRender(context, options);
      await partialsReady();
      await this.#gestures.finished();
    }

    /** The document whose rich text an element shows. With none, only a GM reads its secrets. */
    protected ownerOfText(_text: HTMLElement): TextOwner {
      return undefined;
    }

    /** Completes a rendered part with what its template could not wait for. */
    protected async completePart(part: HTMLElement): Promise<void> {
      await enrichWithin(part, (text) => this.ownerOfText(text));
    }

    protected override async _renderHTML(context: object, options: object): Promise<Record<string, HTMLElement>> {
      // The Handlebars mixin declares this result, but its intersection with ApplicationV2 reads as the base's `unknown`.
      const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
      for (const part of Object.values(parts)) await this.completePart(part);
      return parts;
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      this.element.dataset.game = this.theme;
      this.fields.isReplacing = true;
      try {
        super._replaceHTML(parts, content, options);
      } finally {
        this.fields.isReplacing = false;
      }
    }

    protected override _preSyncPartState(id: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._preSyncPartState(id, next, prior, state);
      this.fields.restore(prior, next);
      state.restore = carryState(prior, next);
      // Foundry goes by name alone, so it would move the focus to the first radio button of a group.
      state.focus = undefined;
    }

    protected override _syncPartState(id: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.restore?.();
      super._syncPartState(id, next, prior, state);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.#gestures.listen(this.element);
      this.fields.listen(this.element);
    }

    /** Enter must not submit the whole form, which also shows derived values. */
    protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
      event.preventDefault();
    }
  }
  return SystemApplication;
}

import { gameOf } from "../../platform/game-choice.ts";
import { partialsReady } from "../../platform/handlebars.ts";
import { type Actions, disableControls, pickImage, runAction } from "../../ui/actions.ts";
import { type Edits, Fields } from "../../ui/fields.ts";
import { saveEdits } from "./save-edits.ts";

/** What a body needs of the Foundry window around it. */
export interface SheetFrame {
  readonly id: string;
  readonly isEditable: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

/** What a sheet shows and does. It saves one field at a time, and knows nothing of Foundry's windows. */
export class SheetBody<Document extends Actor.Implementation | Item.Implementation> {
  protected readonly document: Document;
  protected readonly fields = new Fields({ save: (edits) => this.save(edits), redraw: () => this.render() });
  readonly #frame: SheetFrame;

  constructor(document: Document, frame: SheetFrame) {
    this.document = document;
    this.#frame = frame;
  }

  protected get isEditable(): boolean {
    return this.#frame.isEditable;
  }

  render(): Promise<unknown> {
    return this.#frame.render();
  }

  /** What the template shows, beside `document`, `source`, `editable`, `editing` and `isGM`. */
  protected view(): object | Promise<object> {
    return {};
  }

  protected actions(): Actions {
    return {
      pickImage: () => pickImage(this.document),
      dropExample: () => this.save({ "system.example": false }),
    };
  }

  protected save(edits: Edits): Promise<void> {
    return saveEdits(this.document, edits);
  }

  async context(): Promise<object> {
    await partialsReady();
    return { editing: this.isEditable, isGM: game.user.isGM, ...(await this.view()) };
  }

  /** Returns false when there is nothing on screen yet to redraw. */
  draw(shown: Record<string, HTMLElement>, drawn: Record<string, HTMLElement>): boolean {
    this.#frame.element.dataset.game = gameOf(this.document.type);
    if (!this.isEditable) disableControls(drawn);
    return this.fields.morph(shown, drawn);
  }

  listen(root: HTMLElement): void {
    this.fields.listen(root);
  }

  click(button: HTMLElement, event: MouseEvent): void {
    if (this.isEditable || "view" in button.dataset) runAction(this.#frame.id, this.actions(), button, event);
  }
}

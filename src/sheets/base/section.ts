import type { Actions } from "../../ui/actions.ts";

/** What a section may ask of the sheet that shows it. */
export interface SectionHost {
  readonly actor: Actor.Implementation;
  /** The item of the row that holds a button. */
  itemOf(button: HTMLElement): Item.Implementation;
  render(): unknown;
}

/** A part that several actor sheets share, such as the list of conditions. A partial draws what `view` returns. */
export interface Section {
  view(actor: Actor.Implementation): object;
  actions?(sheet: SectionHost): Actions;
  /** Adds its own listeners to the sheet's frame, once. */
  listen?(sheet: SectionHost, frame: HTMLElement): void;
  /** Takes an item dropped on the sheet from elsewhere, and returns whether it did. */
  drop?(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean>;
}

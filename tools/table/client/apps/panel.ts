import { ApplicationV2 } from "./application.ts";
import type { Child } from "./dom.ts";

/** Redraws an element's children, keeping the keyboard's place and each `.scrollable`'s scroll. */
export function redraw(content: HTMLElement, children: Child[]): void {
  const controls = (): HTMLElement[] => [...content.querySelectorAll<HTMLElement>("button, input, select")];
  const scrollers = (): Element[] => [...content.querySelectorAll(".scrollable")];
  const focused = controls().findIndex((control) => control.matches(":focus"));
  const scrolled = scrollers().map(({ scrollTop }) => scrollTop);
  content.replaceChildren(...children.filter((child) => typeof child === "object" && child !== null));
  for (const [index, scroller] of scrollers().entries()) scroller.scrollTop = scrolled[index] ?? 0;
  controls()[focused]?.focus({ preventScroll: true });
}

/** One of the table's own windows or sidebar tabs, drawn from elements instead of a template. */
export abstract class Panel extends ApplicationV2 {
  abstract draw(): Child[];

  override async _renderHTML(): Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}

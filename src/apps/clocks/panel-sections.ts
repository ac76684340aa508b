import { requireActor } from "../../platform/lookup.ts";
import type { Actions } from "../base/actions.ts";

/** Rows that another feature adds below the clocks. */
export interface PanelSection {
  /** The partial that draws what `view` returns, such as `fl-counter-rows`. */
  partial: string;
  /** `matches` tells whether a name passes the panel's search. */
  view(matches: (name: string) => boolean): object;
  actions?(): Actions;
}

/** Each is loaded when the panel opens. */
export const panelSections: (() => Promise<PanelSection>)[] = [];

export function addPanelSection(load: () => Promise<PanelSection>): void {
  panelSections.push(load);
}

/** The actor of the panel's row that holds an element. */
export function actorOf(element: Element): Actor.Implementation {
  const { uuid = "", name = "" } = element.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
  return requireActor({ uuid, name });
}

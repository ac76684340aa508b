import type { FormDataExtended } from "./form-data.ts";

/** `this: never` admits a handler written for any subclass. */
export type Action = (this: never, event: PointerEvent, target: HTMLElement) => unknown;
export type FormHandler = (
  this: never,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options?: object,
) => unknown;

export type RenderContext = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | ((this: never) => boolean);
  ownership?: string | number;
  onClick?: (event: Event) => unknown;
}

export interface WindowConfiguration {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowConfiguration;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: { handler?: FormHandler; submitOnChange?: boolean; closeOnSubmit?: boolean };
  position: Position;
}

export type ApplicationOptions = Partial<Omit<Configuration, "window">> & { window?: Partial<WindowConfiguration> };

export interface RenderOptions {
  /** What changed in a document or a collection, such as `updateActor`, and how. */
  renderContext?: string;
  renderData?: unknown;
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean };
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

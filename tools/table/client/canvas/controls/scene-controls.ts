import { Panel } from "../../apps/panel.ts";
import { el } from "../../apps/dom.ts";
import type { ApplicationOptions, RenderOptions } from "../../apps/types.ts";
import { Hooks } from "../../core/hooks.ts";
import { i18n } from "../../core/i18n.ts";
import { board } from "../state.ts";

interface Entry {
  name: string;
  order: number;
  title: string;
  icon: string;
  visible?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

interface Tool extends Entry {
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
}

interface Control extends Entry {
  tools: Record<string, Tool>;
  activeTool?: string;
}

const chosen = { control: "tokens", tool: "select" };

export const activeTool = (): string => chosen.tool;

function coreControls(): Record<string, Control> {
  const select = { name: "select", order: 1, title: "TABLE.Canvas.Select", icon: "fa-solid fa-expand" };
  const target = { name: "target", order: 2, title: "TABLE.Canvas.Target", icon: "fa-solid fa-bullseye" };
  const tokens = { name: "tokens", order: 1, title: "TABLE.Canvas.Tokens", icon: "fa-solid fa-user-large" };
  return { tokens: { ...tokens, tools: { select, target }, activeTool: "select" } };
}

function menu<T extends Tool>(kind: "control" | "tool", entries: Record<string, T>): HTMLElement {
  const shown = Object.values(entries).filter(({ visible }) => visible !== false);
  const items = shown
    .sort((a, b) => a.order - b.order)
    .map(({ name, title, icon, button, toggle, active = false }) => {
      const label = i18n.localize(title);
      const attributes = {
        type: "button",
        class: `control ui-control ${kind === "tool" ? "tool" : "layer"} icon ${icon}`,
        "data-action": kind,
        [`data-${kind}`]: name,
        "aria-label": label,
        "aria-pressed": button ? undefined : String(toggle ? active : chosen[kind] === name),
        "data-tooltip-text": label,
        "data-tooltip-direction": "RIGHT",
        // Foundry's controls may ignore clicks while no scene is drawn, so a system must not count on them then.
        disabled: !board.ready,
      };
      return el("li", {}, el("button", attributes));
    });
  return el("menu", { id: `scene-controls-${kind === "tool" ? "tools" : "layers"}` }, ...items);
}

export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { control: SceneControls.#onControl, tool: SceneControls.#onTool },
  };

  controls: Record<string, Control> = {};

  get control(): Control | null {
    return this.controls[chosen.control] ?? null;
  }

  get tools(): Record<string, Tool> {
    return this.control?.tools ?? {};
  }

  get tool(): Tool | null {
    return this.tools[chosen.tool] ?? null;
  }

  /** Systems are asked for their buttons only at first, and on `render({reset: true})`. */
  override _configureRenderOptions(options: RenderOptions & { reset?: boolean }): void {
    if (!options.isFirstRender && !options.reset) return;
    this.controls = coreControls();
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  override _onFirstRender(): void {
    this.element.ariaLabel = i18n.localize("TABLE.Canvas.Controls");
    for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, () => void this.render());
  }

  draw(): HTMLElement[] {
    return [menu("control", this.controls), menu("tool", this.tools)];
  }

  static #onControl(this: SceneControls, event: PointerEvent, { dataset }: HTMLElement): void {
    const control = this.controls[dataset.control ?? ""];
    if (!control || control === this.control) return;
    this.control?.onChange?.(event, false);
    Object.assign(chosen, { control: control.name, tool: control.activeTool ?? "" });
    control.onChange?.(event, true);
    void this.render();
  }

  static #onTool(this: SceneControls, event: PointerEvent, { dataset }: HTMLElement): void {
    const tool = this.tools[dataset.tool ?? ""];
    if (!tool || tool === this.tool) return;
    if (tool.button) return void tool.onChange?.(event, true);
    if (tool.toggle) tool.active = !tool.active;
    else {
      this.tool?.onChange?.(event, false);
      chosen.tool = tool.name;
    }
    tool.onChange?.(event, tool.toggle ? Boolean(tool.active) : true);
    void this.render();
  }
}

import { closest, el, iconButton } from "./dom.ts";
import { trackDrag } from "./position.ts";
import type { Surface } from "./surface.ts";
import { localize, t } from "./text.ts";
import type { HeaderControl, RenderOptions } from "./types.ts";

/** A window's title bar, menu of controls, content area and resize handle. */
export class Frame {
  readonly icon = el("i", { class: "window-icon", inert: true });
  readonly title = el("h1", { class: "window-title" });
  readonly controls = iconButton("ellipsis-vertical", t("Window.Controls"), {
    class: "header-control",
    "data-action": "toggleControls",
    "aria-expanded": "false",
  });
  readonly close = iconButton("xmark", t("Window.Close"), { class: "header-control", "data-action": "close" });
  readonly header = el(
    "header",
    { class: "window-header", role: "group" },
    this.icon,
    this.title,
    this.controls,
    this.close,
  );
  readonly controlsDropdown = el("menu", { class: "controls-dropdown" });
  readonly content: HTMLElement;
  readonly #element: HTMLElement;

  constructor(app: Surface, element: HTMLElement) {
    const { contentTag, contentClasses, resizable } = app.options.window;
    this.#element = element;
    this.content = document.createElement(contentTag);
    this.content.classList.add("window-content", ...contentClasses);
    element.append(this.header, this.controlsDropdown, this.content);
    if (element.tagName === "DIV") element.role = "dialog";

    element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => {
      if (!closest(event, "[data-action=toggleControls]")) this.toggleControls(false);
    });
    this.header.addEventListener("dblclick", (event) => {
      if (!closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
    });
    trackDrag(this.header, element, ({ left, top }, dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
    if (!resizable) return;
    const handle = element.appendChild(el("div", { class: "window-resize-handle" }));
    trackDrag(handle, element, ({ width, height }, dx, dy) =>
      app.setPosition({ width: width + dx, height: height + dy }),
    );
  }

  update({ title, icon }: NonNullable<RenderOptions["window"]>): void {
    if (title !== undefined) this.title.textContent = this.#element.ariaLabel = title;
    if (icon !== undefined) this.icon.className = `window-icon fa-fw ${icon || "hidden"}`;
  }

  showControls(controls: HeaderControl[]): void {
    this.controls.classList.toggle("hidden", controls.length === 0);
    this.controlsDropdown.replaceChildren(
      ...controls.map(({ action, icon, label, onClick }) => {
        const button = el(
          "button",
          { type: "button", class: "control" },
          el("i", { class: `control-icon fa-fw ${icon}`, inert: true }),
          el("span", { class: "control-label" }, localize(label)),
        );
        if (onClick) button.addEventListener("click", onClick);
        return el("li", { class: "header-control", "data-action": action }, button);
      }),
    );
  }

  toggleControls(expanded?: boolean): void {
    this.controls.ariaExpanded = String(this.controlsDropdown.classList.toggle("expanded", expanded));
  }
}

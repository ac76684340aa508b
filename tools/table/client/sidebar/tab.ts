import { el, required, type Child } from "../apps/dom.ts";
import { Panel } from "../apps/panel.ts";
import { t } from "../apps/text.ts";
import type { ApplicationOptions, RenderOptions } from "../apps/types.ts";

export abstract class SidebarTab extends Panel {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  override get title(): string {
    return t(`Tab.${this.id}`);
  }

  get active(): boolean {
    return this.element.classList.contains("active");
  }

  activate(): void {
    required(document, `#sidebar-tabs [data-tab="${this.id}"]`).click();
  }

  _onActivate(): void {}

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    Object.assign(element.dataset, { tab: this.id, group: "primary" });
    element.ariaLabel = this.title;
    return element;
  }

  /** The tab's heading, over its buttons if this user has any. */
  header(...actions: Child[]): HTMLElement {
    return el(
      "header",
      { class: "directory-header" },
      el("h2", {}, this.title),
      actions.some(Boolean) && el("div", { class: "header-actions action-buttons flexrow" }, ...actions),
    );
  }
}

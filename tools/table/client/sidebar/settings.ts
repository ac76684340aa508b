import { el, textButton, type Child } from "../apps/dom.ts";
import { t } from "../apps/text.ts";
import { game } from "../core/game.ts";
import { chooseTheme, currentTheme, THEMES } from "../shell/theme.ts";
import { SettingsConfig } from "./settings-config.ts";
import { SidebarTab } from "./tab.ts";

export class Settings extends SidebarTab {
  readonly #config = new SettingsConfig();

  draw(): Child[] {
    const themes = THEMES.map((theme) =>
      textButton(theme === "dark" ? "moon" : "sun", t(`Settings.${theme}`), {
        "data-action": "theme",
        "data-theme": theme,
        "aria-pressed": String(theme === currentTheme()),
      }),
    );
    return [
      this.header(),
      el(
        "div",
        { class: "settings standard-form" },
        el("p", { class: "hint" }, `${game.system.title} ${game.system.version}`),
        textButton("gears", t("Settings.Configure"), { "data-action": "openApp", "data-app": "configure" }),
        el("div", { class: "split-button", role: "group", "aria-label": t("Settings.Theme") }, ...themes),
        textButton("door-open", t("Settings.Leave"), { "data-action": "leave" }),
      ),
    ];
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action === "openApp") void this.#config.render({ force: true });
    if (dataset.action === "leave") location.assign(location.pathname);
    if (!dataset.theme) return;
    chooseTheme(dataset.theme);
    void this.render();
  }
}

import { asData, getProperty } from "../../common/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { confirm } from "../apps/ask.ts";
import { el, formGroup, select, textButton, type Child } from "../apps/dom.ts";
import { textOf } from "../apps/entries.ts";
import { instances } from "../apps/lifecycle.ts";
import { Panel } from "../apps/panel.ts";
import { localize, t } from "../apps/text.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import { game } from "../core/game.ts";
import type { SettingConfig } from "../core/settings.ts";

const offered = (): [string, SettingConfig][] =>
  [...game.settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || game.user.isGM));

/** A setting describes itself directly, or through the data field that is its `type`. */
const trait = (setting: SettingConfig, key: string): unknown =>
  getProperty(setting, key) ?? Reflect.get(Object(setting.type), key);

function controlFor(name: string, setting: SettingConfig): HTMLElement {
  const value = game.settings.get(setting.namespace, setting.key);
  const choices = Object.entries(asData(trait(setting, "choices")));
  if (choices.length > 0) {
    const control = select(
      name,
      choices.map(([key, label]) => [key, localize(String(label))]),
      String(value),
    );
    if (typeof value === "number") control.dataset.dtype = "Number";
    return control;
  }
  if (typeof value === "boolean") return el("input", { type: "checkbox", name, checked: value });
  if (typeof value !== "number") return el("input", { type: "text", name, value: String(value ?? "") });
  const { min, max, step = "any" } = asData(trait(setting, "range"));
  return el("input", {
    type: "number",
    name,
    value,
    required: true,
    min: min?.toString(),
    max: max?.toString(),
    step: String(step),
  });
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    id: "settings-config",
    tag: "form",
    window: { title: "TABLE.UI.Settings.Configure", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: {
      closeOnSubmit: true,
      async handler(_event, _form, { object }) {
        const changed = offered().filter(
          ([id, { namespace, key }]) => object[id] !== game.settings.get(namespace, key),
        );
        for (const [id, { namespace, key }] of changed) await game.settings.set(namespace, key, object[id]);
        if (!changed.some(([, setting]) => trait(setting, "requiresReload"))) return;
        void confirm(t("Settings.Reload"), t("Settings.ReloadHint")).then((yes) => yes && location.reload());
      },
    },
  };

  draw(): Child[] {
    const text = (source: object, key: string): string => localize(textOf(source, key));
    const menus = [...game.settings.menus]
      .filter(([, menu]) => game.user.isGM || !getProperty(menu, "restricted"))
      .map(([id, menu]) => {
        const icon = el("i", { class: textOf(menu, "icon"), inert: true });
        const button = el(
          "button",
          { type: "button", "data-action": "openSubmenu", "data-key": id, "aria-label": text(menu, "label") },
          icon,
          text(menu, "label"),
        );
        return formGroup(text(menu, "name"), button, text(menu, "hint"));
      });
    const fields = offered().map(([id, setting]) =>
      formGroup(text(setting, "name"), controlFor(id, setting), text(setting, "hint")),
    );
    return [
      el("div", { class: "standard-form scrollable" }, ...menus, ...fields),
      menus.length + fields.length === 0 && el("p", { class: "empty" }, t("Empty")),
      el("footer", { class: "form-footer" }, textButton("floppy-disk", t("Save"), { type: "submit" })),
    ];
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    const type = getProperty(game.settings.menus.get(dataset.key ?? ""), "type");
    if (typeof type !== "function") return;
    const app: unknown = Reflect.construct(type, []);
    if (!(app instanceof ApplicationV2)) throw new Error(`The menu ${dataset.key} must be an ApplicationV2.`);
    void (instances.get(app.id) ?? app).render({ force: true });
  }
}

import { game } from "../core/game.ts";
import { el, formGroup, textButton, type Child } from "./dom.ts";
import { textOf } from "./entries.ts";
import { notifications } from "./notifications.ts";
import { Panel } from "./panel.ts";
import { t } from "./text.ts";
import type { ApplicationOptions } from "./types.ts";

interface PickerOptions extends ApplicationOptions {
  current?: string;
  callback?: (path: string, picker: FilePicker) => unknown;
}

/** Offers the images that the world and the compendia already use, or any path that is typed. */
export class FilePicker extends Panel {
  static readonly implementation = FilePicker;
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["file-picker"],
    tag: "form",
    window: { title: "TABLE.UI.Picker.Title", icon: "fa-solid fa-image", contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: {
      closeOnSubmit: true,
      handler(this: FilePicker, _event, _form, data) {
        return this.#choose(String(data.object.path));
      },
    },
  };

  readonly #request: PickerOptions;

  constructor(options: PickerOptions = {}) {
    super(options);
    this.#request = options;
  }

  async browse(): Promise<this> {
    if (game.user.can("FILES_BROWSE")) return this.render({ force: true });
    notifications.warn(t("Picker.Forbidden"));
    return this;
  }

  draw(): Child[] {
    const entries = [...game.actors, ...game.items, ...game.packs.contents.flatMap(({ index }) => index.contents)];
    const paths = [...new Set(entries.map((entry) => textOf(entry, "img")).filter(Boolean))].sort();
    const images = paths.map((src) =>
      el(
        "button",
        { type: "button", "data-action": "pick", "data-path": src },
        el("img", { src, alt: src, loading: "lazy" }),
      ),
    );
    return [
      el("div", { class: "images scrollable" }, ...images),
      formGroup(
        t("Picker.Path"),
        el("input", { type: "text", name: "path", value: this.#request.current, required: true }),
      ),
      el("footer", { class: "form-footer" }, textButton("check", t("Confirm"), { type: "submit" })),
    ];
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (!dataset.path) return;
    this.#choose(dataset.path);
    void this.close();
  }

  #choose(path: string): unknown {
    return this.#request.callback?.(path, this);
  }
}

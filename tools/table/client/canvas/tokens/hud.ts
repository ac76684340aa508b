import { getProperty } from "../../../common/objects.ts";
import { ApplicationV2 } from "../../apps/application.ts";
import { notifications } from "../../apps/notifications.ts";
import type { ApplicationOptions, Configuration } from "../../apps/types.ts";
import { CONFIG } from "../../core/config.ts";
import { Hooks } from "../../core/hooks.ts";
import { i18n } from "../../core/i18n.ts";
import type { Actor } from "../../documents/actor.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { clientCoordinatesFromCanvas, currentView } from "../camera.ts";
import { sceneView } from "../state.ts";
import { hudColumns } from "./hud-markup.ts";
import { statusChoices, type StatusChoice } from "./status-choices.ts";
import type { Token } from "./token.ts";

/** "7" and "=-2" set a value; "+3" and "-2" change it. */
const TYPED_VALUE = /^(=?)([+-]?)\d+(\.\d+)?$/;

export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
    actions: {
      combat: TokenHUD.#onCombat,
      target: TokenHUD.#onTarget,
      visibility: TokenHUD.#onVisibility,
      togglePalette: TokenHUD.#onPalette,
      effect: { handler: TokenHUD.#onEffect, buttons: [0, 2] },
    },
  };

  #object: Token | undefined;
  #paletteOpen = false;

  constructor(options?: ApplicationOptions) {
    super(options);
    Hooks.on("canvasPan", () => this.#place());
  }

  get object(): Token | undefined {
    return this.#object;
  }

  get document(): TokenDocument | undefined {
    return this.#object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.#object?.actor;
  }

  async bind(token: Token): Promise<void> {
    this.#object = token;
    this.#paletteOpen = false;
    await this.render({ force: true });
  }

  override close(options?: object): Promise<this> {
    this.#object = undefined;
    return super.close(options);
  }

  override _canRender(): boolean {
    return this.#object !== undefined;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    if (!this.#object) return [];
    return hudColumns(this.#object, Object.values(this._getStatusEffectChoices()), this.#paletteOpen);
  }

  _getStatusEffectChoices(): Record<string, StatusChoice> {
    return this.actor ? statusChoices(this.actor) : {};
  }

  override _replaceHTML(columns: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...columns);
    this.#place();
  }

  override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")?.append(element);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
  }

  override _onChangeForm(_config: Configuration["form"], { target }: Event): void {
    if (!(target instanceof HTMLInputElement) || !["bar1", "bar2", "elevation"].includes(target.name)) return;
    const text = target.value.trim();
    const [match, equals, sign] = TYPED_VALUE.exec(text) ?? [];
    if (match) void this.#change(target.name, Number(match.replace("=", "")), !equals && Boolean(sign));
    else notifications.warn(i18n.format("TABLE.Canvas.Hud.NotANumber", { text }));
  }

  async #change(name: string, value: number, isDelta: boolean): Promise<void> {
    const { document, actor } = this;
    const bar = name === "bar1" || name === "bar2" ? document?.getBarAttribute(name) : null;
    if (bar) await actor?.modifyTokenAttribute(bar.attribute, value, isDelta, bar.type === "bar");
    else await document?.update({ elevation: isDelta ? document.elevation + value : value });
    await this.render();
  }

  #place(): void {
    if (!this.#object || !this.element) return;
    const { w, h, document } = this.#object;
    const { x, y } = clientCoordinatesFromCanvas(document);
    const { scale } = currentView();
    Object.assign(this.element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${w * scale}px`,
      height: `${h * scale}px`,
    });
  }

  static async #onCombat(this: TokenHUD): Promise<void> {
    const active = !this.document?.inCombat;
    for (const { document } of sceneView().tokens.controlled) await document.toggleCombatant({ active });
  }

  static #onTarget(this: TokenHUD): void {
    this.#object?.setTarget(!this.#object.isTargeted, { releaseOthers: false });
  }

  static #onVisibility(this: TokenHUD): Promise<unknown> {
    const { scene, tokens } = sceneView();
    const hidden = !this.document?.hidden;
    return scene.updateEmbeddedDocuments(
      "Token",
      tokens.controlled.map(({ id }) => ({ _id: id, hidden })),
    );
  }

  static #onPalette(this: TokenHUD): Promise<unknown> {
    this.#paletteOpen = !this.#paletteOpen;
    return this.render();
  }

  static async #onEffect(this: TokenHUD, { button }: PointerEvent, { dataset, classList }: HTMLElement): Promise<void> {
    const active = !classList.contains("active");
    await this.actor?.toggleStatusEffect(dataset.statusId ?? "", { active, overlay: button === 2 });
  }
}

let hud: TokenHUD | undefined;

/** Made on first use, after the system has had its chance to set `CONFIG.Token.hudClass`. */
export function tokenHud(): TokenHUD {
  return (hud ??= new (getProperty(CONFIG, "Token.hudClass") as typeof TokenHUD)());
}

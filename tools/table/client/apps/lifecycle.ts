import { messageOf } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "./notifications.ts";
import { Surface } from "./surface.ts";
import type { HeaderControl, RenderContext, RenderOptions } from "./types.ts";

/** The applications on screen, by id. */
export const instances = new Map<string, Lifecycle>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The second layer of ApplicationV2: rendering and closing, one at a time, with their hooks. */
export abstract class Lifecycle extends Surface {
  static readonly RENDER_STATES = STATES;

  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  abstract _attachFrameListeners(): void;

  get #class(): typeof Surface {
    return this.constructor as typeof Surface;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: object = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
  }

  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    // The caller gets the failure; the queue only has to move on.
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((isFirstRender && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      this.#state = isFirstRender ? STATES.ERROR : STATES.RENDERED;
      throw error;
    }
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn(messageOf(error));
      return false;
    }
  }

  async #draw(context: RenderContext, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) {
      await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? this.element, options);
    if (options.isFirstRender) {
      if (instances.has(this.id)) throw new Error(`Another application with the id "${this.id}" is already open.`);
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this._updateFrame(options);
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  /** As in Foundry, the title and the controls are set on the first render, and later only when asked for. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      options.position = { ...this.position, ...options.position };
    } else if (this.position.height === "auto") options.position ??= {};
    const [onlyGroup = ""] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [onlyGroup]: options.tab } : options.tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<RenderContext> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderHTML(_context: RenderContext, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.#class.name} must implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.#class.name} must implement _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  _updateFrame({ window }: RenderOptions): void {
    if (!window) return;
    this.window.update?.(window);
    if (!window.controls) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    this.window.showControls?.(
      controls.filter(({ visible = true }) =>
        typeof visible === "function" ? Reflect.apply(visible, this, []) : visible,
      ),
    );
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  _preFirstRender(_context: RenderContext, _options: RenderOptions): Promise<void> | void {}
  _preRender(_context: RenderContext, _options: RenderOptions): Promise<void> | void {}
  _onFirstRender(_context: RenderContext, _options: RenderOptions): Promise<void> | void {}
  _onRender(_context: RenderContext, _options: RenderOptions): Promise<void> | void {}
  _postRender(_context: RenderContext, _options: RenderOptions): Promise<void> | void {}
  _preClose(_options: object): Promise<void> | void {}
  _onClose(_options: object): void {}
}

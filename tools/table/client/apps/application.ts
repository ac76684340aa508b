import { messageOf } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { Frame } from "./frame.ts";
import { notifications } from "./notifications.ts";
import { mergeOptions } from "./options.ts";
import { place } from "./position.ts";
import { prepareTabs, showTab, type PreparedTabs } from "./tabs.ts";
import { localize } from "./text.ts";
import type {
  ApplicationOptions,
  Configuration,
  HeaderControl,
  Position,
  RenderContext,
  RenderOptions,
  TabGroup,
} from "./types.ts";

/** The applications on screen, by id. */
export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static readonly RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: ApplicationOptions = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Configuration;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: ApplicationOptions = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.#class.TABS)) this.tabGroups[group] = initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  /** Null until the first render and after closing, whatever the type says: that is Foundry's behaviour too. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? (this.#element as HTMLFormElement | null) : null;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  _initializeApplicationOptions(options: ApplicationOptions): Configuration {
    const defaults = [...this.#class.inheritanceChain()]
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"))
      .map((cls) => cls.DEFAULT_OPTIONS)
      .reverse();
    const merged = [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as Configuration;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: object = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#element = null;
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
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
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

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.options.tag === "form") element.setAttribute("autocomplete", "off");
    if (this.hasFrame) this.#frame = new Frame(this, element);
    return element;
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
    if (!window || !this.#frame) return;
    this.#frame.update(window);
    if (!window.controls) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    this.#frame.showControls(
      controls.filter(({ visible = true }) =>
        typeof visible === "function" ? Reflect.apply(visible, this, []) : visible,
      ),
    );
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _tearDown(_options: object): void {
    this.element.remove();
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
  _onPosition(_position: Position): void {}
  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    if (!this.#element) throw new Error(`${this.#class.name} cannot be positioned before it is rendered.`);
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  bringToFront(): void {
    if (!this.hasFrame || this.position.zIndex === topLayer) return;
    this.element.style.zIndex = String((this.position.zIndex = ++topLayer));
  }

  async minimize(): Promise<void> {
    if (this.rendered && this.options.window.minimizable) this.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    if (!this.minimized) return;
    this.classList.remove("minimized");
    this.setPosition();
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): PreparedTabs {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return prepareTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("Changing tabs needs both a tab and a group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const) {
      this.element.addEventListener(type, (event) => this.#onClick(event));
    }
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: PointerEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (action === "toggleControls") this.#frame?.toggleControls();
    else if (!entry) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) Reflect.apply(handler, this, [event, target]);
    }
  }

  _onChangeForm(config: Configuration["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Configuration["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      notifications.error(messageOf(error));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: object = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.#class.name} has no form with a handler to submit.`);
    return Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), options]);
  }
}

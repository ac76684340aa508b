import { Frame } from "./frame.ts";
import { mergeOptions } from "./options.ts";
import { place } from "./position.ts";
import { prepareTabs, showTab, type PreparedTabs } from "./tabs.ts";
import { localize } from "./text.ts";
import type { ApplicationOptions, Configuration, Position, TabGroup } from "./types.ts";

let lastId = 0;
let topLayer = 100;

/** The first layer of ApplicationV2: its options, its element, its place on screen and its tabs. */
export class Surface extends EventTarget {
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: ApplicationOptions = {};

  readonly options: Configuration;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;

  constructor(options: ApplicationOptions = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.#class.TABS)) this.tabGroups[group] = initial ?? null;
  }

  /** From this class up to ApplicationV2. */
  static *inheritanceChain(): Generator<typeof Surface> {
    const parent: typeof Surface = Object.getPrototypeOf(this);
    yield this;
    if (this.name !== "ApplicationV2") yield* parent.inheritanceChain();
  }

  get #class(): typeof Surface {
    return this.constructor as typeof Surface;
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

  async _renderFrame(_options: object): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.options.tag === "form") element.setAttribute("autocomplete", "off");
    if (this.hasFrame) this.#frame = new Frame(this, element);
    return (this.#element = element);
  }

  _tearDown(_options: object): void {
    this.#element?.remove();
    this.#element = null;
  }

  _onPosition(_position: Position): void {}

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    if (!this.#element) throw new Error(`${this.#class.name} cannot be positioned before it is rendered.`);
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  bringToFront(): void {
    if (!this.hasFrame) return;
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    // Even if it was already on top: a window that is opened again has a new element.
    this.element.style.zIndex = String(topLayer);
  }

  async minimize(): Promise<void> {
    if (this.#element && this.options.window.minimizable) this.classList.add("minimized");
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
}

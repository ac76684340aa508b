import { deepClone, messageOf } from "../../common/objects.ts";
import type { ApplicationV2 } from "./application.ts";
import { parseHTML } from "./dom.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";
import type { RenderContext, RenderOptions } from "./types.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override async _preRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#describe(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** Every part is handed the same context object, so one part's additions reach the next. */
    async _preparePartContext(id: string, context: RenderContext, _options: RenderOptions): Promise<RenderContext> {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    override async _renderHTML(context: RenderContext, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#describe(id);
        try {
          const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
          rendered[id] = this.#parse(id, part, html);
        } catch (cause) {
          throw new Error(`Failed to render the part "${id}" of ${this.constructor.name}: ${messageOf(cause)}`, {
            cause,
          });
        }
      }
      return rendered;
    }

    #describe(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
      return part;
    }

    #parse(id: string, part: Part, html: string): HTMLElement {
      const [root, ...others] = parseHTML(html).children;
      if (!(root instanceof HTMLElement) || others.length > 0)
        throw new Error("it must have exactly one root element.");
      root.dataset.applicationPart = id;
      root.classList.add(...(part.classes ?? []));
      if (part.id) root.id = `${this.id}-${part.id}`;
      return document.adoptNode(root);
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.parts[id] = element;
      }
    }

    _preSyncPartState(id: string, element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#describe(id).scrollable ?? []) {
        const [from, to] = [prior, element].map((root) => (selector ? root.querySelector(selector) : root));
        if (from && to) state.scrollPositions.push([to, from.scrollTop, from.scrollLeft]);
      }
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [scroller, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(scroller, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(options: object): void {
      super._tearDown(options);
      for (const id of Object.keys(this.parts)) Reflect.deleteProperty(this.parts, id);
    }
  };
}

import { asData, type Data } from "../../common/objects.ts";
import { Roll } from "../dice/roll.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, el, icon, parseHTML } from "./dom.ts";
import { ICONS, openEntry, setDragData, textOf } from "./entries.ts";
import { postRoll } from "./post-roll.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: Data;
  /** What a UUID that begins with a dot is relative to. */
  relativeTo?: { uuid: string };
}

interface Enricher {
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: EnrichOptions): Promise<HTMLElement | null> | HTMLElement | null;
  id?: string;
  onRender?(element: HTMLElement): void;
}

/** `CONFIG.TextEditor`. */
export const textEditorConfig: { enrichers: Enricher[] } = { enrichers: [] };

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, written = "", label], { relativeTo }) {
    const uuid = written.startsWith(".") && relativeTo ? relativeTo.uuid + written : written;
    const target = await fromUuid(uuid).catch(() => null);
    if (!target) return el("a", { class: "content-link broken" }, icon("link-slash"), label ?? uuid);
    const type = target.documentName;
    return el(
      "a",
      {
        class: "content-link",
        draggable: "true",
        tabindex: 0,
        "data-link": true,
        "data-uuid": uuid,
        "data-type": type,
      },
      icon(ICONS[type] ?? "link"),
      label ?? textOf(target, "name"),
    );
  },
};

/** A formula that cannot be rolled stays as text. */
async function totalOf(formula: string, rollData?: Data): Promise<number | undefined> {
  try {
    return (await new Roll(formula, rollData).evaluate()).total;
  } catch {
    return undefined;
  }
}

/** `[[2d6]]` rolls now and `[[/r 2d6]]` on a click. Any other command is left to the system's enrichers. */
const inlineRolls: Enricher = {
  pattern: /\[\[(\/[a-z]+\s)?(.*?)]{2,3}(?:{([^}]+)})?/gi,
  async enricher([, command, formula = "", label], { rollData }) {
    const die = icon("dice-d20");
    if (command) {
      if (!/^\/r(oll)?\s$/.test(command)) return null;
      const filled = Roll.replaceFormulaData(formula, rollData ?? {});
      return el("a", { class: "inline-roll roll", tabindex: 0, "data-formula": filled }, die, label ?? filled);
    }
    const total = await totalOf(formula, rollData);
    if (total === undefined) return null;
    return el(
      "a",
      { class: "inline-roll inline-result", "data-tooltip-text": formula },
      die,
      `${label ?? ""} ${total}`,
    );
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function apply(config: Enricher, root: Node, options: EnrichOptions): Promise<void> {
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const result = await config.enricher(match, options);
      if (!result) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      if (config.id && config.onRender) {
        const wrapper = document.createElement("enriched-content");
        wrapper.setAttribute("enricher", config.id);
        wrapper.append(result);
        matched.replaceWith(wrapper);
      } else matched.replaceWith(result);
    }
  }
}

export const TextEditor = {
  get implementation(): object {
    return TextEditor;
  },

  async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    // Nothing is sanitised here, as in Foundry. A template's document keeps it inert until the caller shows it.
    const parsed = parseHTML(content ?? "");
    const root = parsed.ownerDocument.createElement("div");
    root.append(parsed);
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = document.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (documents) await apply(contentLinks, root, options);
    if (rolls) await apply(inlineRolls, root, options);
    if (custom) for (const enricher of textEditorConfig.enrichers) await apply(enricher, root, options);
    return root.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    textEditorConfig.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** Makes links and deferred rolls work anywhere on a page: the table's own, or a detached window's. */
export function activateLinks(page: Document): void {
  const follow = (event: Event): void => {
    const { uuid, formula } = closest(event, "a[data-link], a.inline-roll")?.dataset ?? {};
    if (uuid) void openEntry(uuid);
    else if (formula) void postRoll(formula);
  };
  page.addEventListener("click", follow);
  page.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
  page.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}

customElements.define("enriched-content", EnrichedContent);

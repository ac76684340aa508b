import sanitizeHtml from "sanitize-html";
import { isObject } from "../common/objects.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

// Foundry's allow-list, less its embedded frames, media and custom elements.
const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: words(`
    header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
    code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li
    dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset
    legend meter optgroup progress textarea output figure figcaption caption img`),
  allowedAttributes: {
    "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang"),
    a: words("href name target rel"),
    button: words("disabled name type value"),
    details: ["open"],
    img: words("src alt width height"),
    input: words("checked disabled name value placeholder type min max step readonly required"),
    label: ["for"],
    meter: words("value min max low high optimum"),
    ol: words("reversed start type"),
    option: words("disabled selected label value"),
    progress: words("max value"),
    select: words("name disabled multiple size required"),
    td: words("colspan rowspan headers"),
    th: words("colspan rowspan headers scope abbr"),
    time: ["datetime"],
  },
  allowedSchemesByTag: { img: ["http", "https", "data"] },
  parseStyleAttributes: false,
};

/** Sanitises, in place, the HTML at a path of a source or a patch. `*` stands for every key. */
export function sanitizeAt(data: unknown, [step, ...rest]: string[]): void {
  if (!isObject(data)) return;
  for (const key of step === "*" ? Object.keys(data) : [`${step}`, `==${step}`]) {
    const value = data[key];
    if (rest.length) sanitizeAt(value, rest);
    else if (typeof value === "string") data[key] = sanitizeHtml(value, OPTIONS);
  }
}

/** One value of the house rules, inside a page of text. */
import { houseRules } from "../platform/house-rules.ts";
import { signed, t } from "../platform/i18n.ts";
import { entriesAt, fieldAt, settingAt, valueAt } from "../rules/house/editor.ts";
import { DEFAULT_HOUSE_RULES, type HouseRules, rift } from "../rules/index.ts";
import { entryName, valueText } from "./house-rules-text.ts";

/** Besides the path of any value, it reads `rift.dice` as a formula and `<list>.names` as the names in a list. */
function textAt(path: string, rules: HouseRules, isSigned: boolean): string | undefined {
  if (path === "rift.dice") return rift.testFormula({}, rules);
  const list = settingAt(path)?.path ?? "";
  if (path === `${list}.names` && fieldAt(list)?.kind === "list") {
    return entriesAt(rules, list)
      .map((entry) => entryName(list, entry))
      .join(", ");
  }
  const [field, value] = [fieldAt(path), valueAt(rules, path)];
  if (!field || value === undefined) return undefined;
  if (typeof value === "boolean") return t(value ? "FL.Rulebook.on" : "FL.Rulebook.off");
  return isSigned && typeof value === "number" ? signed(value) : valueText(field, path, rules);
}

/**
 * Fills in an element that has a `data-path`. Its `data-label` is how the page words the default, and stands until the
 * table changes the value. Returns false if the path names nothing.
 */
export function showRuleValue(element: HTMLElement): boolean {
  const { path = "", label = "" } = element.dataset;
  const [standard, now] = [DEFAULT_HOUSE_RULES, houseRules()].map((rules) => textAt(path, rules, /^[+−]/.test(label)));
  const isChanged = now !== standard;
  element.classList.toggle("is-changed", isChanged);
  element.textContent = (!isChanged && label) || (now ?? t("FL.Rulebook.gone"));
  delete element.dataset.tooltipText;
  if (!isChanged) return now !== undefined;
  const about = t(standard === undefined ? "FL.Rulebook.added" : "FL.Rulebook.differs", { value: standard ?? "" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-house" });
  icon.setAttribute("role", "img");
  icon.setAttribute("aria-label", about);
  element.prepend(icon);
  element.dataset.tooltipText = about;
  return true;
}

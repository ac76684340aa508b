/** Runs in the page. What is wrong with the words, the layout and the controls inside an element. */
export function faultsIn(root, markup) {
  const faults = new Set();
  const report = (fault, element, text = element.textContent) =>
    faults.add(`${fault}: <${element.localName} class="${element.getAttribute("class")}"> ${text.trim().slice(0, 70)}`);

  function checkWords(element, words) {
    const isQuotedInPart = words.includes("…");
    if (words.includes("onerror") && !words.includes(markup) && !isQuotedInPart)
      report("typed text changed", element, words);
    const ours = words.replaceAll(markup, "");
    if (/\b(FL|TYPES)\.\w|\{\w+\}|\bundefined\b|\bNaN\b|\[object |&(lt|amp|quot|#x?\d+);/.test(ours))
      report("raw text", element, ours);
  }

  /** An ellipsis and a table's own scroll bar are deliberate. */
  function checkFit(element, { left, right, width }) {
    for (let box = element; width > 0 && root.contains(box); box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === "ellipsis" || box.clientWidth === 1) return;
      if (style.overflowX === "auto" && box.querySelector(":scope > table")) return;
      const bounds = box.getBoundingClientRect();
      const isBox = !["inline", "contents"].includes(style.display);
      if (isBox && (right > bounds.right + 2 || left < bounds.left - 2))
        return report(`overflows .${box.classList[0] ?? box.localName}`, element);
      if (style.position === "absolute") return;
    }
  }

  function checkReach(element) {
    const looksClickable =
      element.matches("[data-action], [data-button]") || getComputedStyle(element).cursor === "pointer";
    const control = element.closest("button, input, select, textarea, summary, a[href], [tabindex='0']");
    const reached = control ?? element.closest("label")?.control;
    // A dial's segments and a stepper's buttons are shortcuts for a number that can be typed.
    if (!looksClickable || element.closest(".fl-dial, .fl-lua-stepper")) return;
    if (!reached || reached.tabIndex < 0 || !reached.checkVisibility({ visibilityProperty: true }))
      report("out of the keyboard's reach", element);
  }

  for (const element of root.querySelectorAll("*")) {
    if (element.matches("[onerror], .inline-roll, .content-link")) report("typed text ran", element.parentElement);
    for (const name of ["aria-label", "data-tooltip-text", "placeholder", "title", "alt"])
      checkWords(element, element.getAttribute(name) ?? "");
    if (/onerror/.test(element.dataset.tooltip ?? "")) report("typed text in an HTML tooltip", element);
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    for (const text of texts) checkWords(element, text.data);
    if (!element.checkVisibility() || element.closest(".window-header, .message-header")) continue;
    checkReach(element);
    if (element.matches("button, select, input, textarea")) checkFit(element, element.getBoundingClientRect());
    for (const text of element.matches("textarea") ? [] : texts) {
      const range = new Range();
      range.selectNode(text);
      checkFit(element, range.getBoundingClientRect());
    }
  }
  return [...faults];
}

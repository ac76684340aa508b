/**
 * What a user would lose when Foundry replaces a part. Foundry itself keeps the scroll positions, and the focus of a
 * control that has an id or a name. This adds the focus of buttons, the caret, and which `<details>` are open.
 */
import { rememberFocus } from "../platform/focus.ts";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const IDENTIFYING = ["name", "type", "data-action"];

function selectorFor(element: Element, attributes: string[]): string {
  const tests = attributes.flatMap((name) => {
    const value = element.getAttribute(name);
    return value === null ? [] : `[${name}="${CSS.escape(value)}"]`;
  });
  return element.localName + tests.join("");
}

/** Finds the element of the new part that stands for one of the old. Rows of a list are told apart by `data-key`. */
function counterpart(element: HTMLElement, prior: HTMLElement, next: HTMLElement): HTMLElement | undefined {
  if (element === prior) return next;
  const row = element.hasAttribute("name") ? null : element.parentElement?.closest<HTMLElement>("[data-key]");
  const [from, to] = row && prior.contains(row) ? [row, counterpart(row, prior, next)] : [prior, next];
  const data = element.getAttributeNames().filter((name) => name.startsWith("data-"));
  const loose = element.hasAttribute("data-key") ? ["data-key"] : IDENTIFYING;
  // Its data tells a button from others with the same action, unless that data has just changed.
  for (const selector of [selectorFor(element, [...IDENTIFYING, ...data]), selectorFor(element, loose)]) {
    const index = [...from.querySelectorAll(selector)].indexOf(element);
    const found = to?.querySelectorAll<HTMLElement>(selector)[index];
    if (found) return found;
  }
  return undefined;
}

/** No `instanceof`: in a v14 pop-out, elements belong to another window. */
function hasCaret(element: HTMLElement): element is TextBox {
  return "selectionStart" in element && element.selectionStart !== null;
}

/** Notes a text box's selection and scroll, and returns a function that gives them to another. */
function caretOf(box: TextBox): (to: TextBox) => void {
  const { selectionStart, selectionEnd, selectionDirection, scrollTop, scrollLeft, value } = box;
  const end = selectionEnd === value.length ? null : selectionEnd;
  const start = selectionStart === value.length ? null : selectionStart;
  return (to) => {
    to.setSelectionRange(start ?? to.value.length, end ?? to.value.length, selectionDirection ?? undefined);
    to.scrollTo(scrollLeft, scrollTop);
  };
}

/** If the focused element is gone from the new part, the nearest element that held it takes the focus. */
function focusOf(prior: HTMLElement, next: HTMLElement): () => void {
  const focused = prior.ownerDocument.activeElement?.closest<HTMLElement>("*");
  if (!focused || !prior.contains(focused)) return () => undefined;
  const restoreCaret = hasCaret(focused) ? caretOf(focused) : null;
  const same = focused.hasAttribute("data-keep") ? focused : counterpart(focused, prior, next);
  const holder = focused.closest<HTMLElement>(".fl-pane");
  return () => {
    const target = same?.isConnected ? same : (holder && counterpart(holder, prior, next)) || next;
    rememberFocus(target)();
    if (hasCaret(target)) restoreCaret?.(target);
  };
}

/** Call it before `prior` is replaced by `next`, and call what it returns afterwards. */
export function carryState(prior: HTMLElement, next: HTMLElement): () => void {
  for (const details of prior.querySelectorAll("details")) {
    counterpart(details, prior, next)?.toggleAttribute("open", details.open);
  }
  // `data-keep` marks a control whose value is stored nowhere else, such as a search box. It moves to the new part.
  const kept = [...prior.querySelectorAll<HTMLElement>("[data-keep]")].map((control) => ({
    control,
    place: counterpart(control, prior, next),
  }));
  const restoreFocus = focusOf(prior, next);
  return () => {
    for (const { control, place } of kept) place?.replaceWith(control);
    restoreFocus();
  };
}

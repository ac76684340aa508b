import morphdom from "morphdom";
import { keepingFocus } from "../platform/focus.ts";

/**
 * Brings the parts on screen up to date in place. Replacing them would drop the focus, what is half typed, and a
 * click that began before the redraw. Returns false when there is nothing on screen yet.
 */
export function morphParts(
  shown: Record<string, HTMLElement>,
  drawn: Record<string, HTMLElement>,
  isBeingEdited: (element: HTMLElement) => boolean,
): boolean {
  const pairs = Object.entries(drawn).map(([id, next]) => ({ prior: shown[id], next }));
  if (!pairs.every(({ prior }) => prior?.isConnected)) return false;
  for (const { prior, next } of pairs) {
    if (!prior) continue;
    keepingFocus(prior, () =>
      morphdom(prior, next, {
        getNodeKey: keyOf,
        onBeforeElUpdated: (from, to) => {
          // Even while it is edited, a control must know its present bounds and what a change starts from.
          if (isBeingEdited(from)) Object.assign(from.dataset, to.dataset);
          if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
          // `data-keep` marks a control whose value is stored nowhere else, such as a search box.
          return !isBeingEdited(from) && !(from.hasAttribute("data-keep") && to.hasAttribute("data-keep"));
        },
      }),
    );
  }
  return true;
}

/** No `instanceof`: in a v14 pop-out, elements belong to another window. */
function isElement(node: Node): node is HTMLElement {
  return node.nodeType === Node.ELEMENT_NODE;
}

function keyOf(node: Node): string | undefined {
  if (!isElement(node)) return undefined;
  const name = node.getAttribute("name");
  if (name) return node.matches("[type=radio]") ? `${name}=${node.getAttribute("value")}` : name;
  return node.dataset.key;
}

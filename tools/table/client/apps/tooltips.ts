import { i18n } from "../core/i18n.ts";
import { closest, required } from "./dom.ts";
import { cleanHTML } from "./text.ts";

const DELAY_MS = 500;
const GAP = 6;
const OWNERS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

function show(tooltip: HTMLElement, owner: HTMLElement): void {
  const { tooltip: key, tooltipText, tooltipHtml } = owner.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (key && !tooltipText) tooltip.innerHTML = i18n.has(key) ? i18n.localize(key) : cleanHTML(i18n.localize(key));
  else tooltip.textContent = tooltipText || owner.ariaLabel;
  if (!owner.isConnected || !tooltip.textContent) return;
  tooltip.className = owner.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
  tooltip.showPopover();
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const centred = left + (width - offsetWidth) / 2;
  const fitsBelow = bottom + GAP + offsetHeight < innerHeight;
  tooltip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - offsetWidth - GAP))}px`;
  tooltip.style.top = `${fitsBelow ? bottom + GAP : top - GAP - offsetHeight}px`;
}

export function activateTooltips(): void {
  const tooltip = required(document, "#tooltip");
  let current: HTMLElement | null = null;
  let timer: number | undefined;
  const follow = (owner: HTMLElement | null): void => {
    if (owner === current) return;
    current = owner;
    clearTimeout(timer);
    tooltip.togglePopover(false);
    tooltip.replaceChildren();
    if (owner) timer = window.setTimeout(() => show(tooltip, owner), DELAY_MS);
  };
  document.addEventListener("pointerover", (event) => follow(closest(event, OWNERS)));
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => follow(null));
}

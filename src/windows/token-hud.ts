import { useControl } from "../actions/clocks/use-control.ts";
import { isClockOrCounter } from "../canvas/token-art.ts";
import { type ClockData, clockOf } from "../data/actor/clock.ts";
import { attempt } from "../platform/refusal.ts";
import { type Control, controlsOf } from "../ui/clock-controls.ts";

function hudButton(clock: ClockData, { id, icon, label }: Control): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon fl-hud-control",
    ariaLabel: label,
    innerHTML: `<i class="fa-solid ${icon}" aria-hidden="true"></i>`,
  });
  Object.assign(button.dataset, { control: id, tooltipText: label });
  const use = (): void => void attempt(() => useControl(clock, id));
  // Each move redraws the HUD, which would swallow a click whose button was down at that moment.
  button.onmousedown = (event) => {
    event.preventDefault();
    if (event.button === 0 && (event.detail < 2 || id === "fill" || id === "empty")) use();
  };
  button.onclick = (event) => {
    if (event.detail === 0) use();
  };
  return button;
}

/** Swaps the buttons that make no sense on a clock for its own. */
export function extendHud(actor: Actor.Implementation | null | undefined, element: HTMLElement): void {
  const clock = clockOf(actor);
  element.classList.toggle("fl-marker-hud", isClockOrCounter(actor));
  element.classList.toggle("fl-clock-hud", clock !== null);
  if (!clock) return;
  const { fill, empty, pause, visibility, duplicate } = controlsOf(clock);
  const buttons = (...controls: (Control | undefined)[]): HTMLElement[] =>
    controls.flatMap((control) => (control ? hudButton(clock, control) : []));
  element.querySelector(".col.right")?.prepend(...buttons(fill, empty, pause));
  element.querySelector(".col.left")?.prepend(...buttons(visibility, duplicate));
}

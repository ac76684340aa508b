import { el, icon } from "../../apps/dom.ts";
import { game } from "../../core/game.ts";
import { i18n } from "../../core/i18n.ts";
import type { StatusChoice } from "./status-choices.ts";
import type { Token } from "./token.ts";

function control(action: string, iconName: string, active: boolean): HTMLElement {
  const label = i18n.localize(`TABLE.Canvas.Hud.${action}`);
  const attributes = { type: "button", class: `control-icon${active ? " active" : ""}`, "data-action": action };
  return el(
    "button",
    { ...attributes, "aria-label": label, "aria-pressed": String(active), "data-tooltip-text": label },
    icon(iconName),
  );
}

function attribute(name: string, value: unknown, editable = true): HTMLElement {
  const label = i18n.localize(`TABLE.Canvas.Hud.${name}`);
  const input = el("input", {
    type: "text",
    name,
    value: String(value),
    disabled: !editable,
    "aria-label": label,
    "data-tooltip-text": label,
  });
  return el("div", { class: `attribute ${name}` }, input);
}

function barInput({ document }: Token, name: "bar1" | "bar2"): HTMLElement {
  const bar = document.getBarAttribute(name);
  return bar ? attribute(name, bar.value, bar.editable) : el("div", { class: `attribute ${name}` });
}

function statusPalette(choices: StatusChoice[], open: boolean): HTMLElement {
  const images = choices.map(({ id, title, src, cssClass }) =>
    el("img", {
      class: `effect-control ${cssClass}`,
      src,
      alt: title,
      "data-action": "effect",
      "data-status-id": id,
      "data-tooltip-text": title,
    }),
  );
  return el("div", { class: `palette status-effects${open ? " active" : ""}`, "data-palette": "effects" }, ...images);
}

export function hudColumns(token: Token, statuses: StatusChoice[], paletteOpen: boolean): HTMLElement[] {
  return [
    el("div", { class: "col left" }, attribute("elevation", token.document.elevation)),
    el("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
    el(
      "div",
      { class: "col right" },
      game.user.isGM && control("visibility", "eye-slash", token.document.hidden),
      control("togglePalette", "heart-pulse", paletteOpen),
      statusPalette(statuses, paletteOpen),
      control("target", "bullseye", token.isTargeted),
      control("combat", "shield-halved", token.inCombat),
    ),
  ];
}

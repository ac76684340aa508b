import { el, icon } from "../../apps/dom.ts";
import { CONFIG, type StatusEffect } from "../../core/config.ts";
import { game } from "../../core/game.ts";
import { i18n } from "../../core/i18n.ts";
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

function isOffered({ hud = true }: StatusEffect, actorType: string): boolean {
  return typeof hud === "boolean" ? hud : (hud.actorTypes?.includes(actorType) ?? true);
}

function statusPalette({ actor }: Token, open: boolean): HTMLElement {
  const offered = actor ? CONFIG.statusEffects.filter((status) => isOffered(status, actor.type)) : [];
  const images = offered.map(({ id, name, img }) =>
    el("img", {
      class: `effect-control${actor?.statuses.has(id) ? " active" : ""}`,
      src: img,
      alt: i18n.localize(name),
      "data-action": "effect",
      "data-status-id": id,
      "data-tooltip-text": i18n.localize(name),
    }),
  );
  return el("div", { class: `palette status-effects${open ? " active" : ""}`, "data-palette": "effects" }, ...images);
}

export function hudColumns(token: Token, paletteOpen: boolean): HTMLElement[] {
  return [
    el("div", { class: "col left" }, attribute("elevation", token.document.elevation)),
    el("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
    el(
      "div",
      { class: "col right" },
      game.user.isGM && control("visibility", "eye-slash", token.document.hidden),
      control("togglePalette", "heart-pulse", paletteOpen),
      statusPalette(token, paletteOpen),
      control("target", "bullseye", token.isTargeted),
      control("combat", "shield-halved", token.inCombat),
    ),
  ];
}

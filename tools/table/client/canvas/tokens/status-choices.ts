import { CONFIG, type StatusEffect } from "../../core/config.ts";
import { i18n } from "../../core/i18n.ts";
import type { Actor } from "../../documents/actor.ts";

export interface StatusChoice {
  id: string;
  title: string;
  src: string;
  isActive: boolean;
  cssClass: string;
}

function isOffered({ hud = true }: StatusEffect, actorType: string): boolean {
  return typeof hud === "boolean" ? hud : (hud.actorTypes?.includes(actorType) ?? true);
}

/** What the HUD's palette offers. A status is lit by an effect stored on the actor, never by `actor.statuses`. */
export function statusChoices({ type, effects }: Actor): Record<string, StatusChoice> {
  const offered = CONFIG.statusEffects.filter((status) => isOffered(status, type));
  return Object.fromEntries(
    offered.map(({ id, _id, name, img }) => {
      const isActive = effects.some((one) => one.statuses.has(id) && (_id ? one.id === _id : one.statuses.size === 1));
      return [id, { id, title: i18n.localize(name), src: img, isActive, cssClass: isActive ? "active" : "" }];
    }),
  );
}

/** The palette of statuses on a token's HUD. */
import { conditionsOf } from "../data/actor/in-play.ts";
import { knownConditions } from "../data/actor/known-conditions.ts";
import { isConditionStatus, statusEffectOf } from "../data/actor/statuses.ts";
import { byName } from "../platform/i18n.ts";

/**
 * Takes Foundry's statuses off the palette, apart from those that Foundry itself acts on, such as the skull. They stay
 * registered for macros. Call it in `init`, before modules add their own.
 */
export function hideCoreStatuses(): void {
  const special: string[] = Object.values(CONFIG.specialStatusEffects);
  for (const status of CONFIG.statusEffects) if (!special.includes(status.id)) status.hud = false;
}

export async function offerConditions(): Promise<void> {
  const known = [...(await knownConditions())].map(([id, { spec, img }]) => ({ id, name: spec.name, img }));
  CONFIG.statusEffects = [...CONFIG.statusEffects.filter(({ id }) => !isConditionStatus(id)), ...known.sort(byName)];
}

function addControl(palette: Element, statusId: string, { name, img }: ActiveEffect.Implementation): HTMLElement {
  const control = Object.assign(document.createElement("img"), { className: "effect-control", src: img, alt: name });
  Object.assign(control.dataset, { action: "effect", statusId, tooltipText: name });
  return palette.appendChild(control);
}

/** Foundry lights only stored effects that it lists. This lights all that the actor has, so that a click removes it. */
export function lightStatuses(actor: Actor.Implementation | null | undefined, hud: HTMLElement): void {
  const palette = hud.querySelector('div[data-palette="effects"]');
  if (!actor || !palette) return;
  const controls = new Map<string | undefined, HTMLElement>();
  for (const one of palette.querySelectorAll<HTMLElement>("[data-status-id]")) controls.set(one.dataset.statusId, one);
  const unlisted = CONFIG.statusEffects.filter(({ id }) => !controls.has(id));
  const stored = actor.effects.filter(({ statuses }) => unlisted.some(({ id }) => statuses.has(id)));
  for (const effect of [...conditionsOf(actor).map(statusEffectOf), ...stored]) {
    const [id, ...others] = effect.statuses;
    if (!id || others.length) continue;
    const control = controls.get(id) ?? addControl(palette, id, effect);
    control.classList.add("active");
    controls.set(id, control);
  }
}

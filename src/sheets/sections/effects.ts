import { isDefeated } from "../../data/actor/defeat.ts";
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { t } from "../../platform/i18n.ts";

/** Foundry's own marks on an actor, which would otherwise change its numbers unseen. */
export interface EffectsView {
  /** An effect that comes from an item has no `id`, because it goes with that item. */
  effects: { id: string | null; uuid: string; name: string; img: string | null; note: string }[];
  /** A Dança da Lua shows a death in its own section instead. */
  defeated: boolean;
}

export function effectsView(actor: Actor.Implementation): EffectsView {
  const fromItems = actor.appliedEffects.filter(({ parent }) => parent !== actor);
  const shown = [...actor.effects, ...fromItems].filter(
    ({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED),
  );
  return {
    effects: shown.map(({ id, uuid, name, img, active, parent }) => {
      const isOwn = parent === actor;
      const note = isOwn
        ? t(active ? "FL.Status.effect" : "FL.Status.inactive")
        : t("FL.Status.fromItem", { name: parent?.name ?? "" });
      return { id: isOwn ? id : null, uuid, name, img, note };
    }),
    defeated: riftFighterOf(actor) !== null && isDefeated(actor),
  };
}

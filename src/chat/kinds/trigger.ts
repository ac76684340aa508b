import type { CardKind } from "../../cards/registry.ts";
import { clockOf } from "../../data/actor/clock.ts";
import type { TriggerCard } from "../../data/message/trigger.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { oneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import { dialView } from "../../ui/clock.ts";

function notesOf({ restarts, macro, next }: TriggerCard): object[] {
  const target = clockOf(findActor(next.uuid));
  const mayKnow = game.user.isGM || target?.showsProgressTo();
  const name = target?.parent.name ?? t("FL.Clock.deleted");
  const tone = (outcome: string): string => (["moved", "ran"].includes(outcome) ? "" : "warn");
  return [
    restarts && { icon: "fa-rotate-right", tone: "", text: t("FL.Clock.Card.restarted") },
    next.outcome &&
      mayKnow && {
        icon: "fa-link",
        tone: tone(next.outcome),
        text: t(`FL.Clock.Card.next.${next.outcome}`, { name, segments: signed(next.segments) }),
      },
    macro.outcome &&
      game.user.isGM && {
        icon: "fa-code",
        tone: tone(macro.outcome),
        text: t(`FL.Clock.Card.macro.${macro.outcome}`, { name: macro.name }),
      },
  ].flatMap((note) => note || []);
}

export const triggerKind: CardKind<TriggerCard> = {
  draw: {
    template: "trigger",
    view(card) {
      const size = durations.checkClockSize(card.size);
      const kind = oneOf(durations.CLOCK_KINDS, card.kind, "kind");
      return {
        dial: dialView({ name: card.actor.name, kind, progress: { size, filled: size } }),
        subtitle: `${t(`FL.ClockKind.${kind}`)} · ${durations.formatClock(size)}`,
        notes: notesOf(card),
      };
    },
  },
};

import type { CardKind } from "../../cards/registry.ts";
import { clockMoveOf, clockOf } from "../../data/actor/clock.ts";
import { chainReceiptRef, type TriggerCard } from "../../data/message/trigger.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { oneOf } from "../../rules/common/check.ts";
import { MOST_LAPS } from "../../rules/durations/clock-count.ts";
import { durations } from "../../rules/index.ts";
import { dialView, type DialView } from "../../ui/clock.ts";

interface Note {
  icon: string;
  tone: "" | "warn";
  text: string;
}

interface TriggerView {
  dial: DialView;
  subtitle: string;
  notes: Note[];
}

/** What the gatilho did to its chained clock. A move is told from that clock's receipt, so only once it is made. */
function chainNote(card: TriggerCard): Note | null {
  const { outcome, uuid, segments: asked } = card.next;
  const target = clockOf(findActor(uuid));
  if (!outcome || !(game.user.isGM || target?.showsProgressTo())) return null;
  const name = target?.parent.name ?? t("FL.Clock.deleted");
  const note = (key: string, tone: Note["tone"], data = {}): Note => {
    return { icon: "fa-link", tone, text: t(`FL.Clock.Card.next.${key}`, { name, asked: signed(asked), ...data }) };
  };
  if (outcome !== "moved") return note(outcome, "warn");
  if (!target) return note("gone", "warn");
  const move = clockMoveOf(target, chainReceiptRef(card));
  if (!move) return null;
  const segments = signed(move.segments);
  if (move.undone) return note("undone", "warn");
  if (move.segments === asked) return note("moved", "", { segments });
  if (move.lost) return note("tooManyLaps", "warn", { segments, laps: MOST_LAPS });
  if (move.segments) return note("partly", "", { segments });
  return note(asked > 0 ? "full" : "empty", "warn");
}

function macroNote({ macro: { outcome, name } }: TriggerCard): Note | null {
  if (!outcome || !game.user.isGM) return null;
  return {
    icon: "fa-code",
    tone: outcome === "ran" ? "" : "warn",
    text: t(`FL.Clock.Card.macro.${outcome}`, { name }),
  };
}

function triggerView(card: TriggerCard): TriggerView {
  const size = durations.checkClockSize(card.size);
  const kind = oneOf(durations.CLOCK_KINDS, card.kind, "kind");
  const restart: Note = { icon: "fa-rotate-right", tone: "", text: t("FL.Clock.Card.restarted") };
  return {
    dial: dialView({ name: card.actor.name, kind, progress: { size, filled: size } }),
    subtitle: `${t(`FL.ClockKind.${kind}`)} · ${durations.formatClock(size)}`,
    notes: [card.restarts ? restart : null, chainNote(card), macroNote(card)].filter((note) => note !== null),
  };
}

export const triggerKind: CardKind<TriggerCard> = { draw: { template: "trigger", view: triggerView } };

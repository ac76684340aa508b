import { type HistoryEntry, mayUndo } from "../../data/actor/clock-history.ts";
import { type ClockData, clockOf } from "../../data/actor/clock.ts";
import { clocksVisibleTo } from "../../data/actor/clocks.ts";
import { effectsOf, isTrusted } from "../../data/actor/trigger-effects.ts";
import { byName, signed, t, termLabel } from "../../platform/i18n.ts";
import { durations } from "../../rules/index.ts";
import { type Choice, choose, none } from "../../ui/choices.ts";
import { clockChoices, type ClockChoices } from "../../ui/clock-choices.ts";
import { controlsOf } from "../../ui/clock-controls.ts";
import { KIND_LOOKS } from "../../ui/clock-shape.ts";
import { dialView, type DialView, faceOf, kindText, statesOf } from "../../ui/clock.ts";

interface Tag {
  icon: string;
  text: string;
}

interface HistoryRow {
  id: string;
  undone: boolean;
  filled: number;
  change: string;
  cause: string;
  when: string;
  mayUndo: boolean;
}

function historyRow(entry: HistoryEntry, editable: boolean): HistoryRow {
  const { id, by, name, source, change, at, undone, filled } = entry;
  // Naming the clock that moved this one would reveal that it was completed.
  const isNamed = name && (by !== "chain" || game.user.isGM || clockOf(game.actors.get(source))?.showsProgressTo());
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const cause = termLabel("Clock.Cause", by);
  return {
    id,
    undone,
    filled,
    change: change ? signed(change) : "↻",
    cause: !isNamed ? cause : by === "hand" ? name : `${cause}: ${name}`,
    when: new Date(at).toLocaleString(game.i18n.lang, isToday ? { timeStyle: "short" } : { dateStyle: "short" }),
    mayUndo: editable && mayUndo(entry),
  };
}

function documentChoices(documents: { id: string | null; name: string }[], chosen: string): Choice[] {
  const options = documents.sort(byName).map(({ id, name }) => ({ id: id ?? "", label: name }));
  const lost =
    chosen && !options.some(({ id }) => id === chosen) ? [{ id: chosen, label: t("FL.Clock.unavailable") }] : [];
  return choose([none(), ...options, ...lost], chosen);
}

interface EffectsView {
  macros: Choice[];
  clocks: Choice[];
  segments: number;
  hasNext: boolean;
  tags: Tag[];
}

function effectsView(clock: ClockData): EffectsView {
  const { macro, next, segments } = effectsOf(clock);
  const others = clocksVisibleTo().flatMap(({ parent }) => (parent === clock.parent ? [] : parent));
  const macros = documentChoices(game.macros.contents.filter(isTrusted), macro);
  const clocks = documentChoices(others, next);
  const nameIn = (choices: Choice[]): string => choices.find(({ chosen }) => chosen)?.label ?? "";
  const tags = [
    clock.restarts && { icon: "fa-rotate-right", text: t("FL.Clock.restartsTag") },
    next && { icon: "fa-link", text: `${nameIn(clocks)} ${signed(segments)}` },
    macro && { icon: "fa-code", text: nameIn(macros) },
  ];
  return { macros, clocks, segments, hasNext: next !== "", tags: tags.flatMap((tag) => tag || []) };
}

export interface ClockView extends ClockChoices {
  /** Whether this user may see how full the clock is. */
  knows: boolean;
  inWorld: boolean;
  mayEdit: boolean;
  editing: boolean;
  pressable: boolean;
  dial: DialView;
  kind: Tag;
  states: Tag[];
  controls: ReturnType<typeof controlsOf>;
  /** Whether a test can be linked to a clock of this kind. */
  isTiable: boolean;
  nextSegment: string | false;
  history: HistoryRow[];
  effects: EffectsView | false;
}

export function clockView(clock: ClockData, { editable, editing }: { editable: boolean; editing: boolean }): ClockView {
  const knows = clock.showsProgressTo();
  const inWorld = !clock.parent.pack;
  const isTiming = knows && clock.kind === "tempo" && clock.pace === "hour" && !clock.isFull && inWorld;
  const rewound = Math.max(0, (clock.marks[0]?.at ?? 0) - game.time.worldTime);
  const minutes = Math.ceil((rewound + durations.PACE_SECONDS.hour - clock.remainder) / 60);
  return {
    knows,
    inWorld,
    mayEdit: editable && knows,
    editing: editing && editable && knows,
    pressable: editable && knows && inWorld,
    dial: dialView(faceOf(clock)),
    kind: { icon: KIND_LOOKS[clock.clockKind].icon, text: kindText(clock) },
    states: statesOf(clock),
    controls: controlsOf(clock),
    isTiable: ["progresso", "ameaca"].includes(clock.kind),
    nextSegment: isTiming && t("FL.Clock.nextSegment", { minutes }),
    history: knows ? clock.history.map((entry) => historyRow(entry, editable)) : [],
    effects: game.user.isGM && inWorld && effectsView(clock),
    ...clockChoices(clock),
  };
}

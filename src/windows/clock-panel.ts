import { createClock, type NewClock } from "../actions/clocks/create-clock.ts";
import { passTime } from "../actions/clocks/pass-time.ts";
import { useControl } from "../actions/clocks/use-control.ts";
import { createCounter } from "../actions/conditions/create-counter.ts";
import { runTurn } from "../actions/conditions/run-turn.ts";
import { placeToken, type Point } from "../canvas/place-token.ts";
import { type ClockData, clockOf } from "../data/actor/clock.ts";
import { clocksVisibleTo } from "../data/actor/clocks.ts";
import { NewClockPrompt } from "../dialogs/new-clock.ts";
import { onTimePassed, passedTime } from "../platform/game-time.ts";
import { t } from "../platform/i18n.ts";
import { requireActor } from "../platform/lookup.ts";
import { requireGM } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { durations, fold } from "../rules/index.ts";
import type { Actions } from "../ui/actions.ts";
import { controlsOf } from "../ui/clock-controls.ts";
import { countText, dialView, type DialView, faceOf, kindText, statesOf } from "../ui/clock.ts";
import type { Edits } from "../ui/fields.ts";
import { SystemWindow } from "../ui/window.ts";
import { type CounterRow, counterRows } from "./counter-rows.ts";

const SEARCH_FROM = 7;
const GATHER_MS = 30;
const PACE_ICONS = { round: "fa-forward-step", hour: "fa-clock", day: "fa-route" };
const FOLLOWED = [
  ...(["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const),
  ...(["createToken", "updateToken", "deleteToken", "updateCombat", "deleteCombat"] as const),
  ...(["updateWorldTime", "userConnected"] as const),
];

/** What `fl-clock-row` shows. */
export interface ClockRow {
  id: string | null;
  uuid: string;
  name: string;
  kind: string;
  count: string;
  dial: DialView;
  states: ReturnType<typeof statesOf>;
  controls: ReturnType<typeof controlsOf>;
}

interface ClockPanelView {
  search: string;
  isSearchable: boolean;
  time: string;
  paces: { id: durations.Pace; icon: string }[];
  clocks: ClockRow[];
  counters: CounterRow[];
}

export function clockRow(clock: ClockData): ClockRow {
  const face = faceOf(clock);
  const { id, uuid, name } = clock.parent;
  return {
    id,
    uuid,
    name,
    kind: kindText(clock),
    count: countText(face),
    dial: dialView(face),
    states: statesOf(clock),
    controls: controlsOf(clock),
  };
}

function timeText(): string {
  const { hour, day } = durations.PACE_SECONDS;
  const { worldTime } = game.time;
  const days = Math.floor(worldTime / day);
  const seconds = worldTime - days * day;
  const time = [seconds / hour, (seconds % hour) / 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
  const { combat } = game;
  const rounds = combat?.started
    ? t("FL.Clock.Panel.combatRound", { round: combat.round ?? 0 })
    : t("FL.Clock.Panel.rounds", { rounds: passedTime().rounds });
  return `${t("FL.Clock.Panel.now", { day: days + 1, time })} · ${rounds}`;
}

/** Every clock and counter that this user may see. It needs neither a scene nor the canvas. */
class ClockPanel extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "fl-clock-panel",
    window: { title: "FL.Clock.Panel.title", resizable: true },
    position: { width: 400, top: 70, left: 110 },
  };
  static override PARTS = { main: { template: templatePath("dialogs/clock-panel") } };

  #search = "";

  protected override get savesWhileTyping(): boolean {
    return true;
  }

  protected override save({ search }: Edits): void {
    if (typeof search === "string") this.#search = search;
  }

  protected view(): ClockPanelView {
    const matches = (name: string): boolean => fold(name).includes(fold(this.#search));
    const clocks = clocksVisibleTo();
    return {
      search: this.#search,
      isSearchable: clocks.length >= SEARCH_FROM || this.#search !== "",
      time: timeText(),
      paces: durations.PACES.map((id) => ({ id, icon: PACE_ICONS[id] })),
      clocks: clocks.filter(({ parent }) => matches(parent.name)).map(clockRow),
      counters: counterRows(matches),
    };
  }

  protected override actions(): Actions {
    return {
      addCounter: async () => (await createCounter())?.sheet?.render(true),
      openCounter: (button) => actorOf(button).sheet?.render(true),
      rollCounter: (button) => runTurn(actorOf(button)),
      newClock: askForClock,
      passTime: (button) => passTime(button.dataset.pace),
      openClock: (button) => actorOf(button).sheet?.render(true),
      useControl: (button) => {
        const clock = clockOf(actorOf(button));
        return clock && useControl(clock, button.dataset.control);
      },
    };
  }

  /** A row is dragged to the scene as the sidebar's entries are. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", (event) => {
      const rows = [...this.element.querySelectorAll<HTMLElement>("[data-uuid][draggable=true]")];
      const uuid = rows.find((row) => row === event.target)?.dataset.uuid;
      if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    });
  }
}

let only: ClockPanel | undefined;

function panel(): ClockPanel {
  if (only) return only;
  const made = (only = new ClockPanel());
  const refresh = foundry.utils.debounce(() => void (made.rendered && made.render()), GATHER_MS);
  for (const hook of FOLLOWED) Hooks.on(hook, refresh);
  onTimePassed(refresh);
  return made;
}

export async function openPanel(): Promise<void> {
  await panel().render({ force: true });
}

export async function togglePanel(): Promise<void> {
  await (panel().rendered ? panel().close() : openPanel());
}

/** The actor of the row that holds an element. */
export function actorOf(element: Element): Actor.Implementation {
  const { uuid = "", name = "" } = element.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
  return requireActor({ uuid, name });
}

/** Makes a clock and puts it in sight: on the scene, or else in the panel. */
export async function addClock(details: NewClock, point?: Point): Promise<void> {
  const clock = await createClock(details);
  if (clock) await (canvas.ready ? placeToken(clock.parent, point) : openPanel());
}

export function askForClockDetails(): Promise<NewClock | null> {
  requireGM();
  return new NewClockPrompt({ name: "", size: 6, kind: "progresso", pace: "round", visibility: "public" }).ask();
}

export async function askForClock(): Promise<void> {
  const details = await askForClockDetails();
  if (details) await addClock(details);
}

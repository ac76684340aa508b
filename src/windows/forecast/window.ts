import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { onWorldChange } from "../../platform/world-changes.ts";
import { DEFAULT_TACTICS, LAB_LIMITS, TARGETING, type Team } from "../../rules/lab/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { type Choice, choose, terms } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { SystemWindow } from "../../ui/window.ts";
import { Roster } from "../lab/roster.ts";
import { type CountView, LiveCount } from "./count.ts";
import {
  combatLineup,
  defaultEntries,
  entriesOf,
  type Entry,
  type Lineup,
  merged,
  selectionLineup,
  type Sides,
  sidesOf,
  TEAMS,
} from "./lineup.ts";
import { LiveForecast } from "./live.ts";
import { fighting, withCount } from "./run.ts";
import { limitsText, memberView, type MemberView, resultView, type ResultView } from "./view.ts";

const SOURCES = ["tracker", "selection", "list"] as const;
export type Source = (typeof SOURCES)[number];

interface ForecastView {
  sources: Choice[];
  result: ResultView | null;
  /** Shown in place of the result: what is missing, or why there is none. */
  notice: string;
  isRunning: boolean;
  teams: { id: Team; members: MemberView[]; picked: string }[];
  candidates: Awaited<ReturnType<Roster["candidates"]>>;
  maxCount: number;
  count: CountView | null;
  options: ForecastWindow["settings"];
  targets: Choice[];
  isLua: boolean;
  caveats: string[];
  limits: string;
}

function teamAt(element: Element | null | undefined): Team {
  return element?.closest('[data-team="party"]') ? "party" : "foes";
}

function plain(entries: Entry[]): Entry[] {
  return entries.map(({ uuid, name, count }) => ({ uuid, name, count }));
}

class ForecastWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-forecast",
    classes: ["fl-forecast"],
    window: { title: "FL.Forecast.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 760, height: 680 },
  };
  static override PARTS = { main: { template: templatePath("windows/forecast") } };

  source: Source = "list";
  /** The list built by hand. Until it is first changed, it holds the default party. */
  list: Lineup | null = null;
  readonly settings = { rested: false, withTraits: false, tactics: { target: DEFAULT_TACTICS.target, clash: true } };

  readonly #redraw = (): void => void (this.rendered && this.render());
  readonly #live = new LiveForecast(this.#redraw);
  #count: LiveCount | null = null;
  /** The actor chosen in each side's list, before it is added. */
  readonly #picked = { party: "", foes: "" };
  #game = currentGame();
  #stopFollowing = (): void => undefined;

  protected override get theme(): GameId {
    return this.#game;
  }

  get #lineup(): Lineup {
    if (this.source === "tracker") return combatLineup(game.combat);
    return this.source === "selection" ? selectionLineup() : (this.list ?? { party: defaultEntries(), foes: [] });
  }

  /** A change is only a question, so it goes to a list of the window's own and leaves the tracker alone. */
  #change(changes: Partial<Lineup>): void {
    this.list = { ...this.#lineup, ...changes };
    this.source = "list";
  }

  async #add(team: Team, uuid: string): Promise<void> {
    const added = await entriesOf([uuid], team);
    this.#change({ [team]: merged([...this.#lineup[team], ...added]) });
  }

  #notice(sides: Sides): string {
    if (!sides.foes.length) return t(`FL.Forecast.empty.${this.source}`);
    if (!sides.party.length) return t("FL.Forecast.empty.party");
    if (TEAMS.some((team) => !fighting(sides[team]).length)) return t("FL.Forecast.allOut");
    return this.#live.problem || t("FL.Forecast.working");
  }

  #countView(sides: Sides): CountView | null {
    const foe = fighting(sides.foes).find(({ uuid }) => uuid === this.#count?.uuid);
    if (this.#count && foe && this.#live.forecast) return this.#count.view(sides, foe, this.settings);
    if (!foe) this.#ask(null);
    return null;
  }

  #ask(uuid: string | null): void {
    this.#count?.stop();
    this.#count = uuid ? new LiveCount(uuid, this.#redraw) : null;
  }

  protected async view(): Promise<ForecastView> {
    const { settings, source } = this;
    const sides = await sidesOf(this.#lineup, settings.rested);
    this.#game = sides.game;
    this.#live.follow(sides, settings);
    const { forecast, isRunning } = this.#live;
    const isUnderWay = source === "tracker" && game.combat?.started;
    return {
      sources: choose(terms("Forecast.source", SOURCES), source),
      result: forecast && resultView(forecast, isRunning),
      notice: this.#notice(sides),
      isRunning,
      teams: TEAMS.map((id) => ({
        id,
        picked: this.#picked[id],
        members: sides[id].map((member) => memberView(member, id, forecast)),
      })),
      candidates: await new Roster(sides.game).candidates(),
      maxCount: LAB_LIMITS.side,
      count: this.#countView(sides),
      options: settings,
      targets: choose(terms("Lab.target", TARGETING), settings.tactics.target),
      isLua: sides.game === "lua",
      caveats: [t("FL.Forecast.distance"), ...(isUnderWay ? [t("FL.Forecast.restart")] : [])],
      limits: limitsText(),
    };
  }

  protected override save(edits: Edits): void {
    for (const [name, value] of Object.entries(edits)) {
      const [kind, side, ...path] = name.split(".");
      const team = side === "party" ? "party" : "foes";
      if (kind === "source") this.source = SOURCES.find((id) => id === value) ?? "list";
      else if (kind === "picked") this.#picked[team] = String(value);
      else if (kind === "count") {
        const counted = (entry: Entry): Entry =>
          entry.uuid === path.join(".") ? { ...entry, count: Number(value) } : entry;
        this.#change({ [team]: merged(this.#lineup[team].map(counted)) });
      } else foundry.utils.setProperty(this.settings, name, value);
    }
  }

  protected override actions(): Actions {
    const onRow =
      (act: (team: Team, uuid: string, button: HTMLElement) => unknown): Actions[string] =>
      async (button) => {
        await this.fields.settle();
        await act(teamAt(button), button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "", button);
        this.fields.abandon();
        await this.render();
      };
    const without = (team: Team, uuid: string): Entry[] => this.#lineup[team].filter((entry) => entry.uuid !== uuid);
    return {
      add: onRow((team) => this.#add(team, this.#picked[team])),
      remove: onRow((team, uuid) => this.#change({ [team]: without(team, uuid) })),
      switchSide: onRow((team, uuid) => {
        const other = team === "party" ? "foes" : "party";
        const moved = this.#lineup[team].filter((entry) => entry.uuid === uuid);
        this.#change({ [team]: without(team, uuid), [other]: merged([...this.#lineup[other], ...moved]) });
      }),
      howMany: onRow((_team, uuid) => this.#ask(uuid)),
      closeCount: onRow(() => this.#ask(null)),
      useCount: onRow(async (_team, _uuid, { dataset }) => {
        const { foes } = await sidesOf(this.#lineup, this.settings.rested);
        const foe = foes.find(({ uuid }) => uuid === this.#count?.uuid);
        if (foe) this.#change({ foes: plain(withCount(foes, foe, Number(dataset.count))) });
      }),
    };
  }

  /** Whatever is dropped outside the party's side joins the opponents. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const zone = [...this.element.querySelectorAll("[data-team]")].find((one) => event.composedPath().includes(one));
      const dragged: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const uuid = String(foundry.utils.getProperty(Object(dragged), "uuid") ?? "");
      void attempt(() => this.#add(teamAt(zone), uuid)).then(this.#redraw);
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const stop = onWorldChange(this.#redraw);
    const onSelect = foundry.utils.debounce(() => this.source === "selection" && this.#redraw(), 30);
    const hook = Hooks.on("controlToken", () => void onSelect());
    this.#stopFollowing = () => {
      stop();
      Hooks.off("controlToken", hook);
    };
    // The first figures may have come while the window was being drawn.
    if (this.#live.forecast || this.#live.problem) void this.render();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopFollowing();
    this.#live.clear();
    this.#ask(null);
  }
}

let shown: ForecastWindow | undefined;

/** Shows a list, or follows a source. With neither, it takes the first source that has opponents in it. */
export async function showForecast(from?: Source | Lineup, settings: { rested?: boolean } = {}): Promise<void> {
  shown ??= new ForecastWindow();
  if (typeof from === "object") [shown.list, shown.source] = [from, "list"];
  else if (from) shown.source = from;
  else if (selectionLineup().foes.length) shown.source = "selection";
  else shown.source = combatLineup(game.combat).foes.length ? "tracker" : "list";
  shown.settings.rested = settings.rested ?? false;
  await shown.render({ force: true });
}

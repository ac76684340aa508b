import * as lab from "../../rules/lab/index.ts";
import { draftRules, onDraftChange } from "../../actions/house-rules/draft.ts";
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { attempt, requireGM } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { onWorldChange } from "../../platform/world-changes.ts";
import { changedSettings, type Setting } from "../../rules/house/editor.ts";
import type { Actions } from "../../ui/actions.ts";
import { type Choice, choose, terms } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { labelOf } from "../../ui/house-rules-text.ts";
import type { PageLink, PageMenu } from "../../ui/page-menu.ts";
import { SystemWindow } from "../../ui/window.ts";
import { openHouseRules } from "../house-rules/window.ts";
import { amount } from "./figures.ts";
import { type EstimatesView, ladderResults, type LadderTask, ladderTasks } from "./results.ts";
import { TEAMS } from "./roster.ts";
import { Runner, type RunnerView } from "./runner.ts";
import { Simulator, type SimulatorView } from "./simulator.ts";
import {
  draftMoves,
  FIRST_OPTIONS,
  type Houses,
  studyView,
  type StudyView,
  warningsView,
  type WarningView,
} from "./studies.ts";

interface LabView {
  games: Choice[];
  /** The names of the settings that the draft changes. */
  changes: string;
  menu: PageMenu;
  study?: StudyView;
  fight: SimulatorView | false;
  ladder: { runner: RunnerView; tables: EstimatesView[]; about: string } | false;
  warnings: WarningView[];
}

const MOST_NAMED = 3;

function teamAt(element: Element | null): lab.Team | undefined {
  return TEAMS.find((team) => element?.closest(`[data-team="${team}"]`));
}

class LabWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-lab",
    classes: ["fl-workshop"],
    window: { title: "FL.Lab.title", icon: "fa-solid fa-flask", resizable: true },
    position: { width: 980, height: 700 },
  };
  static override PARTS = { main: { template: templatePath("windows/lab") } };

  game: GameId = currentGame();
  readonly redraw = (): void => void this.render();
  /** Progress arrives many times a second, so it moves the bar without rendering the window. */
  readonly #onRun = (onlyProgress = false): void => {
    if (!onlyProgress) return this.redraw();
    const { percent } = this.#pages[this.game] === "ladder" ? this.#ladder : this.#simulator.runner;
    this.element?.querySelector("progress")?.setAttribute("value", String(percent));
    this.element?.querySelector("progress + b")?.replaceChildren(`${percent}%`);
  };
  readonly #pages: Record<GameId, string> = { rift: "success", lua: "hit" };
  readonly #options = { ...FIRST_OPTIONS };
  readonly #simulators = { rift: new Simulator("rift", this.#onRun), lua: new Simulator("lua", this.#onRun) };
  readonly #ladder = new Runner<LadderTask>(this.#onRun);

  #shownFight = "";

  protected override get theme(): GameId {
    return this.game;
  }

  get #simulator(): Simulator {
    return this.#simulators[this.game];
  }

  /** Reading the draft checks all of it, so it is read once for both. */
  #compared(): { changes: Setting[]; houses: Houses } {
    const [saved, draft] = [houseRules(), draftRules()];
    const changes = changedSettings(draft, saved).filter(({ path }) => path.startsWith(this.game));
    return { changes, houses: changes.length ? [saved, draft] : [saved] };
  }

  /** The fight's page lists actors, and says when an edit to one has made its results stale. */
  async followFighters(): Promise<void> {
    if (!this.rendered || this.#pages[this.game] !== "fight") return;
    if (JSON.stringify(await this.#simulator.view(this.#compared().houses)) !== this.#shownFight) this.redraw();
  }

  protected async view(): Promise<LabView> {
    const { game } = this;
    const { houses, changes: settings } = this.#compared();
    const [page, changes] = [this.#pages[game], settings.map(labelOf)];
    const study = lab.GAME_TABLES[game].find((id) => id === page);
    const fight = page === "fight" && (await this.#simulator.view(houses));
    this.#shownFight = JSON.stringify(fight);
    const warnings = warningsView(game, houses);
    const link = (id: string): PageLink => ({ id, label: t(`FL.Lab.page.${id}`), isCurrent: id === page });
    const others = changes.length > MOST_NAMED ? [t("FL.House.others", { count: changes.length - MOST_NAMED })] : [];
    return {
      games: choose(terms("Game", lab.GAMES), game),
      changes: listOf([...changes.slice(0, MOST_NAMED), ...others]),
      menu: [
        { links: [{ ...link("warnings"), count: warnings.length }] },
        {
          title: t("FL.Lab.exact"),
          links: lab.GAME_TABLES[game].map((id) => ({ ...link(id), isMoved: draftMoves(id, this.#options, houses) })),
        },
        { title: t("FL.Lab.simulated"), links: (game === "lua" ? ["fight", "ladder"] : ["fight"]).map(link) },
      ],
      study: study && studyView(study, this.#options, houses),
      fight,
      ladder: page === "ladder" && {
        runner: this.#ladder.view(JSON.stringify(houses)),
        tables: ladderResults(this.#ladder.last?.results ?? [], houses),
        about: t("FL.Lab.ladderRan", { ...lab.DEFAULT_RUN, fights: amount(lab.DEFAULT_RUN.fights) }),
      },
      warnings,
    };
  }

  protected override save(edits: Edits): void {
    const { run, picked, roster } = this.#simulator;
    for (const [name, value] of Object.entries(edits)) {
      const [kind, side, place] = name.split(".");
      const team = TEAMS.find((id) => id === side);
      if (kind === "game") this.game = value === "lua" ? "lua" : "rift";
      else if (kind === "count" && team) roster.setCount(team, Number(place), Number(value));
      else foundry.utils.setProperty({ options: this.#options, run, picked }, name, value);
    }
  }

  protected override actions(): Actions {
    const { roster, picked, runner } = this.#simulator;
    const isLadder = this.#pages[this.game] === "ladder";
    const onTeam =
      (change: (team: lab.Team, button: HTMLElement) => unknown): Actions[string] =>
      async (button) => {
        await this.fields.settle();
        await change(teamAt(button) ?? "party", button);
        this.fields.abandon();
        await this.render();
      };
    return {
      showPage: async ({ dataset }) => {
        this.#pages[this.game] = dataset.page ?? "warnings";
        await this.render();
        this.element.querySelector(".fl-pane")?.scrollTo(0, 0);
      },
      addFighter: onTeam((team) => roster.add(team, picked[team])),
      removeFighter: onTeam((team, button) =>
        roster.remove(team, Number(button.closest<HTMLElement>("[data-place]")?.dataset.place)),
      ),
      simulate: async () => {
        if (!(await this.fields.settle())) return;
        const { houses } = this.#compared();
        if (isLadder) this.#ladder.start(ladderTasks(houses), JSON.stringify(houses));
        else await this.#simulator.start(houses);
      },
      cancel: () => (isLadder ? this.#ladder : runner).cancel(),
      openHouseRules: () => openHouseRules(openLab),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const zones = [...this.element.querySelectorAll("[data-team]")];
      const team = teamAt(zones.find((zone) => event.composedPath().includes(zone)) ?? null);
      const dragged: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const uuid = String(foundry.utils.getProperty(Object(dragged), "uuid") ?? "");
      if (team) void attempt(() => this.#simulator.roster.add(team, uuid)).then(this.redraw);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const runner of [this.#ladder, this.#simulators.rift.runner, this.#simulators.lua.runner]) runner.cancel();
  }
}

let shown: LabWindow | undefined;

function createWindow(): LabWindow {
  const window = new LabWindow();
  onDraftChange(window.redraw);
  onWorldChange(() => void window.followFighters());
  return window;
}

export async function openLab(game?: GameId): Promise<void> {
  requireGM();
  shown ??= createWindow();
  shown.game = game ?? shown.game;
  await shown.render({ force: true });
}

/** The GM's playtest report. It reads the record when it opens and when asked to, so that play never pays for it. */
import { draftRules, onDraftChange, unsavedCount } from "../../actions/house-rules/draft.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { dropAllPages, pageNumbers, RECORD_LIMITS, RECORD_PACK } from "../../play/playtest/pages.ts";
import { isRecording, recordFromNow } from "../../play/playtest/settings.ts";
import { isOneOf } from "../../rules/common/check.ts";
import {
  replaySection,
  SECTIONS,
  sectionsOf,
  type Sentence,
  type TextTable,
  Words,
} from "../../rules/playtest-text/index.ts";
import { fightTasks } from "../../rules/playtest/forecasts.ts";
import { type Play, playOf } from "../../rules/playtest/play.ts";
import type { PlaytestRecord } from "../../rules/playtest/record.ts";
import { replayRolls } from "../../rules/playtest/replay.ts";
import { type Report, reportOn } from "../../rules/playtest/report.ts";
import { select } from "../../rules/playtest/scopes.ts";
import type { Actions } from "../../ui/actions.ts";
import type { Edits } from "../../ui/fields.ts";
import type { PageLink, PageMenu } from "../../ui/page-menu.ts";
import { SystemWindow } from "../../ui/window.ts";
import { openHouseRules } from "../house-rules/window.ts";
import { openLab } from "../lab/window.ts";
import { download, record as readRecord } from "./api.ts";
import { damageChart, luckChart, type TitledChart } from "./charts.ts";
import { CAMPAIGN, fightScopeId, type ScopeOption, scopeOptions } from "./scopes.ts";
import { Simulations } from "./simulations.ts";

const PAGES = ["summary", ...SECTIONS, "replay"] as const;
type Page = (typeof PAGES)[number];

/** From this share of its limit on, the window says that the record is nearly full. */
const NEARLY_FULL = 0.8;
/** Simulated fights arrive one after another, and are drawn together. */
const REDRAW_MS = 250;
const ICONS = {
  good: "fa-arrow-trend-up",
  bad: "fa-arrow-trend-down",
  small: "fa-hourglass-start",
  plain: "fa-circle-dot",
};

export interface OpenOptions {
  /** The id of a fight in the record. Without one, the report is on the last evening, and a replay on the campaign. */
  fight?: string;
  page?: Page;
}

interface PlaytestView {
  scopes: { label: string; options: (ScopeOption & { chosen: boolean })[] }[];
  menu: PageMenu;
  title: string;
  intro: string;
  notices: string[];
  figures: { label: string; value: string }[];
  sentences: (Sentence & { icon: string })[];
  charts: TitledChart[];
  tables: TextTable[];
  /** Shown in place of all else. */
  empty: string;
  status: string;
  isStale: boolean;
  hasRecord: boolean;
}

function figuresOf({ evenings, fights, rolls, abilities, clocks }: Report, words: Words): PlaytestView["figures"] {
  const uses = abilities.reduce((count, ability) => count + ability.uses, 0);
  const filled = clocks.reduce((count, { times }) => count + times, 0);
  return Object.entries({ evenings, fights: fights.length, rolls, uses, clocks: filled }).map(([id, value]) => ({
    label: words.t(`figure.${id}`, { count: value }),
    value: words.number(value),
  }));
}

class PlaytestWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-playtest",
    classes: ["fl-workshop", "fl-playtest"],
    window: { title: "FL.Playtest.title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 980, height: 720 },
  };
  static override PARTS = { main: { template: templatePath("windows/playtest") } };

  readonly #words = new Words(t, game.i18n.lang);
  readonly redraw = foundry.utils.debounce(() => void (this.rendered && this.render()), REDRAW_MS);
  readonly #simulations = new Simulations(this.redraw);
  #page: Page = "summary";
  #scopes: ScopeOption[] = [];
  #record: PlaytestRecord | null = null;
  #shown: { option?: ScopeOption; play: Play; report: Report } | null = null;
  #isStale = false;

  protected override get theme(): GameId {
    const games = new Set(this.#shown?.report.rules.map(({ game }) => game));
    return games.size === 1 ? ([...games][0] ?? currentGame()) : currentGame();
  }

  async open({ fight, page }: OpenOptions): Promise<void> {
    this.#page = isOneOf(PAGES, page) ? page : "summary";
    await this.#read(fight ? fightScopeId(fight) : page === "replay" ? CAMPAIGN : undefined);
    await this.render({ force: true });
  }

  noteNewPlay(): void {
    if (!this.rendered || this.#isStale) return;
    this.#isStale = true;
    this.redraw();
  }

  async #read(scopeId?: string): Promise<void> {
    this.#record = await readRecord();
    this.#scopes = scopeOptions(this.#record, this.#words);
    this.#isStale = false;
    this.#simulations.stop();
    this.#choose(scopeId);
  }

  #choose(scopeId?: string): void {
    if (!this.#record) return;
    const [campaign, lastEvening = campaign] = this.#scopes;
    const option = this.#scopes.find(({ id }) => id === scopeId) ?? lastEvening;
    const play = playOf([select(this.#record, option?.scope ?? {})]);
    this.#shown = { option, play, report: reportOn(play) };
  }

  #content(play: Play, report: Report): Pick<PlaytestView, "sentences" | "tables" | "charts"> & { waiting: number } {
    const [page, words] = [this.#page, this.#words];
    const draft = page === "replay" ? draftRules() : undefined;
    const { forecasts, waiting } = this.#simulations.resultsOf(fightTasks(play, draft));
    const sections = sectionsOf(report, forecasts, words);
    const { sentences, tables } = draft
      ? replaySection(replayRolls(play, draft), report.fights, forecasts, words)
      : isOneOf(SECTIONS, page)
        ? sections[page]
        : { sentences: SECTIONS.flatMap((id) => sections[id].sentences), tables: [] };
    const charts = [
      ...(page === "summary" || page === "dice" ? luckChart(report.luck) : []),
      ...(page === "fights" ? damageChart(report.fights) : []),
    ];
    return {
      sentences: sentences.map((one) => ({ ...one, icon: ICONS[one.tone ?? "plain"] })),
      tables,
      charts,
      waiting,
    };
  }

  protected view(): PlaytestView {
    const [page, words] = [this.#page, this.#words];
    const { option, play = playOf([]), report = reportOn(play) } = this.#shown ?? {};
    const { waiting, ...content } = this.#content(play, report);
    const used = pageNumbers().length / RECORD_LIMITS.pages;
    const link = (id: Page): PageLink => ({ id, label: words.t(`page.${id}`), isCurrent: id === page });
    const hasContent = content.sentences.length + content.tables.length > 0;
    const notices = [
      !isRecording() && words.t("off"),
      used >= NEARLY_FULL && words.t(used < 1 ? "nearlyFull" : "full"),
      report.rules.length > 1 && page !== "replay" && words.t("manyRules", { number: report.rules.length }),
    ];
    return {
      ...content,
      scopes: (["", "evenings", "fights"] as const).flatMap((group) => {
        const options = this.#scopes
          .filter((one) => one.group === group)
          .map((one) => ({ ...one, chosen: one === option }));
        return options.length ? { label: group && words.t(`scope.${group}`), options } : [];
      }),
      menu: [
        { links: (["summary", ...SECTIONS] as const).map(link) },
        { title: t("FL.House.title"), links: [{ ...link("replay"), count: unsavedCount() }] },
      ],
      title: words.t(`page.${page}`),
      intro: page === "replay" ? words.t(unsavedCount() ? "replayIntro" : "replayNoDraft") : "",
      notices: notices.flatMap((notice) => notice || []),
      figures: page === "summary" && play.entries.length > 0 ? figuresOf(report, words) : [],
      empty: play.entries.length === 0 ? words.t("nothing") : hasContent || waiting ? "" : words.t("nothingHere"),
      status: waiting
        ? words.t("simulating", { number: waiting })
        : words.t("used", { share: words.percent(Math.ceil(used * 100) / 100) }),
      isStale: this.#isStale,
      hasRecord: play.entries.length > 0,
    };
  }

  protected override save({ scope }: Edits): void {
    this.#choose(String(scope));
  }

  protected override actions(): Actions {
    const scope = this.#shown?.option?.scope ?? {};
    const reread = async (): Promise<void> => {
      await this.#read(this.#shown?.option?.id);
      await this.render();
    };
    return {
      showPage: async ({ dataset: { page } }) => {
        this.#page = isOneOf(PAGES, page) ? page : "summary";
        await this.render();
        this.element.querySelector(".fl-pane")?.scrollTo(0, 0);
      },
      refresh: reread,
      exportJson: () => download("json", scope),
      exportCsv: () => download("csv", scope),
      openHouseRules: () => openHouseRules(openLab),
      clear: async () => {
        if (!(await confirm("FL.Playtest.title", t("FL.Playtest.clearQuestion")))) return;
        await recordFromNow();
        await dropAllPages();
        await reread();
      },
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#simulations.stop();
    [this.#record, this.#shown] = [null, null];
  }
}

let shown: PlaytestWindow | undefined;

function createWindow(): PlaytestWindow {
  const window = new PlaytestWindow();
  onDraftChange(window.redraw);
  Hooks.on("updateJournalEntry", ({ pack }) => void (pack === RECORD_PACK && window.noteNewPlay()));
  return window;
}

export async function openPlaytest(options: OpenOptions): Promise<void> {
  requireGM();
  await (shown ??= createWindow()).open(options);
}

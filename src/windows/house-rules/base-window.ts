import { nameBefore } from "../../actions/house-rules/versions.ts";
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { CATALOG, type Setting } from "../../rules/house/editor.ts";
import type { HouseRules } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import type { Edits } from "../../ui/fields.ts";
import type { PageLink, PageMenu } from "../../ui/page-menu.ts";
import { SystemWindow } from "../../ui/window.ts";
import { groupsOf, matches } from "./groups.ts";
import { type Compared, historyView, type HistoryView } from "./history.ts";
import { differs, settingView, type SettingView } from "./setting-view.ts";

export const CHANGED = "changed";
const VERSIONS = "versions";

export interface RulePagesView {
  /** Blank during a search. */
  page: string;
  search: string;
  menu: PageMenu;
  groups: { title: string; settings: SettingView[] }[];
  /** What a page of settings says when it has none. */
  empty: string;
  history: HistoryView | null;
}

/** What the editor and the read-only rulebook share: pages of settings, a search, and the versions. */
export abstract class RulesWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["fl-workshop"],
    window: { resizable: true },
    position: { width: 860, height: 680 },
  };

  #page = groupsOf(currentGame())[0]?.id ?? CHANGED;
  #search = "";
  #compared: Compared = { from: "", to: "" };

  protected override get theme(): GameId {
    return this.#page.startsWith("lua.") ? "lua" : this.#page.startsWith("rift.") ? "rift" : currentGame();
  }

  /** The editor passes its `draft`, and the ids of its own pages. */
  protected pagesView(draft?: HouseRules, ownPages: string[] = []): RulePagesView {
    const rules = draft ?? houseRules();
    const games: GameId[] = currentGame() === "rift" ? ["rift", "lua"] : ["lua", "rift"];
    const page = this.#search ? "" : this.#page;
    const isMarked = ({ path }: Setting): boolean => differs(path, rules) || differs(path, rules, houseRules());
    const isShown = (setting: Setting, group: string): boolean =>
      page === CHANGED ? isMarked(setting) : page ? page === group : matches(setting, this.#search, rules);
    const link = (id: string, settings: readonly Setting[] = []): PageLink => ({
      id,
      label: t(`FL.House.group.${id}`),
      isCurrent: id === page,
      count: settings.filter(isMarked).length,
    });
    return {
      page,
      search: this.#search,
      menu: [
        { links: [link(CHANGED, CATALOG), ...[VERSIONS, ...ownPages].map((id) => link(id))] },
        ...games.map((id) => ({ title: t(`FL.Game.${id}`), links: groupsOf(id).map((g) => link(g.id, g.settings)) })),
      ],
      groups: games.flatMap(groupsOf).flatMap(({ id, game, settings }) => {
        const shown = settings.filter((setting) => isShown(setting, id)).map((one) => settingView(one, rules));
        return shown.length ? { title: `${t(`FL.Game.${game}`)} · ${t(`FL.House.group.${id}`)}`, settings: shown } : [];
      }),
      empty: page === CHANGED ? t("FL.House.noChanges") : page ? "" : t("FL.House.noMatch", { search: this.#search }),
      history: page === VERSIONS ? historyView(this.#compared, draft) : null,
    };
  }

  protected override save({ from = this.#compared.from, to = this.#compared.to }: Edits): void | Promise<void> {
    this.#compared = { from: String(from), to: String(to) };
  }

  protected override actions(): Actions {
    return {
      showPage: ({ dataset }) => this.show(dataset.page ?? CHANGED),
      showVersion: ({ dataset: { version = "" } }) => {
        this.#compared = { from: String(nameBefore(Number(version))), to: version };
        return this.show(VERSIONS);
      },
    };
  }

  protected find(selector: string): HTMLInputElement | null {
    return this.element.querySelector(selector);
  }

  protected async show(page: string): Promise<void> {
    await this.fields.settle();
    [this.#page, this.#search] = [page, ""];
    Object.assign(this.find("[type=search]") ?? {}, { value: "" });
    await this.render();
    this.find(".fl-pane")?.scrollTo(0, 0);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const search = this.find("[type=search]");
      if (!search || target !== search) return;
      this.#search = search.value.trim();
      void this.render();
    });
  }
}

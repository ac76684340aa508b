import * as editor from "../../rules/house/editor.ts";
import { draftRules, keepDraft, readDraft, unsavedCount } from "../../actions/house-rules/draft.ts";
import { saveDraft } from "../../actions/house-rules/save.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { houseRules, storedRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, notify, Refusal, requireGM } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { type DraftTool, draftTools } from "../../ui/draft-tools.ts";
import type { Edits } from "../../ui/fields.ts";
import { fileProblemText } from "../../ui/house-rules-text.ts";
import type { PageLink, PageMenu } from "../../ui/page-menu.ts";
import { SystemWindow } from "../../ui/window.ts";
import { withDefault, withEdits, withEntryBack, withEntryMoved, withoutEntry } from "./edits.ts";
import { groupsOf, matches } from "./groups.ts";
import { differs, settingView, type SettingView } from "./setting-view.ts";

const CHANGED = "changed";
const MOST_PROBLEMS = 20;

interface HouseRulesView {
  page: string;
  faults: { title: string; reasons: string[] }[];
  search: string;
  unsaved: number;
  isDefault: boolean;
  menu: PageMenu;
  tools: readonly DraftTool[];
  groups: { title: string; settings: SettingView[] }[];
}

class HouseRulesWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-house-rules",
    classes: ["fl-workshop"],
    window: { title: "FL.House.title", icon: "fa-solid fa-sliders", resizable: true },
    position: { width: 860, height: 680 },
  };
  static override PARTS = { main: { template: templatePath("windows/house-rules") } };

  #page = groupsOf(currentGame())[0]?.id ?? CHANGED;
  #search = "";

  /** The lab imports this window, so whoever opens it says how to open the lab. */
  constructor(private readonly openLab: (game: GameId) => unknown) {
    super();
  }

  #refusedFile: { name: string; problems: editor.HouseProblem[] } | null = null;

  protected override get theme(): GameId {
    return this.#page === CHANGED ? currentGame() : this.#page.startsWith("lua") ? "lua" : "rift";
  }

  protected view(): HouseRulesView {
    const { rules, problems: clashes } = readDraft();
    const games: GameId[] = currentGame() === "rift" ? ["rift", "lua"] : ["lua", "rift"];
    const page = this.#search ? "" : this.#page;
    const isMarked = ({ path }: editor.Setting): boolean => differs(path, rules) || differs(path, rules, houseRules());
    const isShown = (setting: editor.Setting, group: string): boolean =>
      page === CHANGED ? isMarked(setting) : page ? page === group : matches(setting, this.#search, rules);
    const link = (id: string, settings: readonly editor.Setting[]): PageLink => ({
      id,
      label: t(`FL.House.group.${id}`),
      isCurrent: id === page,
      count: settings.filter(isMarked).length,
    });
    const faults = [
      { title: t("FL.House.fileRefused", { name: this.#refusedFile?.name ?? "" }), ...this.#refusedFile },
      { title: t("FL.House.damagedHere"), problems: editor.salvage(storedRules()).problems },
      { title: t("FL.House.draftClashes"), problems: clashes },
    ].flatMap(({ title, problems = [] }) =>
      problems.length ? { title, reasons: problems.slice(0, MOST_PROBLEMS).map(fileProblemText) } : [],
    );
    return {
      page,
      faults,
      search: this.#search,
      tools: draftTools(),
      unsaved: unsavedCount(rules),
      isDefault: editor.changedSettings(rules).length === 0,
      menu: [
        { links: [link(CHANGED, editor.CATALOG)] },
        ...games.map((id) => ({ title: t(`FL.Game.${id}`), links: groupsOf(id).map((g) => link(g.id, g.settings)) })),
      ],
      groups: games.flatMap(groupsOf).flatMap(({ id, game, settings }) => {
        const shown = settings.filter((setting) => isShown(setting, id)).map((one) => settingView(one, rules));
        return shown.length ? { title: `${t(`FL.Game.${game}`)} · ${t(`FL.House.group.${id}`)}`, settings: shown } : [];
      }),
    };
  }

  protected override save(edits: Edits): Promise<void> {
    return keepDraft(withEdits(draftRules(), edits));
  }

  protected override actions(): Actions {
    const onEntry =
      (change: (rules: HouseRules, list: string, id: string) => HouseRules): Actions[string] =>
      async (button) => {
        await this.fields.settle();
        const { path = "" } = button.closest<HTMLElement>("[data-path]")?.dataset ?? {};
        const { entry = "" } = button.closest<HTMLElement>("[data-entry]")?.dataset ?? {};
        await this.#replace(change(draftRules(), path, entry));
        // A button that removed its own row cannot keep the focus.
        if (!this.#find("button:focus")) this.#find(`[data-path="${path}"] :is(input, select)`)?.focus();
      };
    return {
      showPage: ({ dataset }) => this.#show(dataset.page ?? CHANGED),
      reset: onEntry(withDefault),
      remove: onEntry(withoutEntry),
      restore: onEntry(withEntryBack),
      moveUp: onEntry((rules, list, id) => withEntryMoved(rules, list, id, -1)),
      moveDown: onEntry((rules, list, id) => withEntryMoved(rules, list, id, 1)),
      // Leaving the box for this button has already added what was typed.
      add: (button) => button.parentElement?.querySelector("input")?.focus(),
      resetAll: () => this.#replaceAll(DEFAULT_HOUSE_RULES),
      discard: () => this.#replaceAll(houseRules()),
      import: () => this.#find("[type=file]")?.click(),
      export: async () => {
        await this.#settle();
        foundry.utils.saveDataToFile(editor.exportRules(draftRules()), "application/json", t("FL.House.fileName"));
      },
      save: async () => {
        await this.#settle();
        await saveDraft();
        await this.render();
      },
      openLab: () => this.openLab(this.theme),
      openTool: async ({ dataset }) => {
        await this.#settle();
        await draftTools()
          .find(({ id }) => id === dataset.tool)
          ?.open();
      },
    };
  }

  #find(selector: string): HTMLInputElement | null {
    return this.element.querySelector(selector);
  }

  async #settle(): Promise<void> {
    if (!(await this.fields.settle())) throw new Refusal("FL.House.Refusal.mendFirst");
  }

  async #show(page: string): Promise<void> {
    await this.fields.settle();
    [this.#page, this.#search] = [page, ""];
    Object.assign(this.#find("[type=search]") ?? {}, { value: "" });
    await this.render();
    this.#find(".fl-pane")?.scrollTo(0, 0);
  }

  async #replace(rules: HouseRules): Promise<void> {
    await keepDraft(rules);
    this.fields.abandon();
    this.#refusedFile = null;
    await this.render();
  }

  async #replaceAll(rules: HouseRules): Promise<void> {
    await this.fields.settle();
    const count = unsavedCount();
    if (count > 0 && !(await confirm("FL.House.title", t("FL.House.loseDraft", { count })))) return;
    await this.#replace(rules);
    await this.#show(CHANGED);
  }

  async #import(file: File): Promise<void> {
    // UTF-8 takes up to three bytes for each unit of a string's length, so this is enough to refuse a larger file.
    const read = editor.importRules(await file.slice(0, 3 * (editor.HOUSE_LIMITS.fileLength + 1)).text());
    if (read.ok) return this.#replaceAll(read.rules);
    this.#refusedFile = { name: file.name, problems: read.problems };
    await this.render();
    this.#find(".fl-pane")?.scrollTo(0, 0);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const [search, picker] = [this.#find("[type=search]"), this.#find("[type=file]")];
      const file = target === picker && picker?.files?.[0];
      // The picker is emptied so that the same file can be picked again once it is corrected.
      if (file) void attempt(() => this.#import(file)).then(() => (picker.value = ""));
      if (!search || target !== search) return;
      this.#search = search.value.trim();
      void this.render();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#refusedFile = null;
    void this.fields.settle().then(() => {
      if (unsavedCount() > 0) notify("info", t("FL.House.draftKept"));
    });
  }
}

let shown: HouseRulesWindow | undefined;

export async function openHouseRules(openLab: (game: GameId) => unknown): Promise<void> {
  requireGM();
  await (shown ??= new HouseRulesWindow(openLab)).render({ force: true });
}

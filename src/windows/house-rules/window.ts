import * as editor from "../../rules/house/editor.ts";
import { draftRules, keepDraft, readDraft, unsavedCount } from "../../actions/house-rules/draft.ts";
import { saveDraft, type SaveOptions } from "../../actions/house-rules/save.ts";
import { announceVersion, restoreNote, rulesOf } from "../../actions/house-rules/versions.ts";
import { confirm } from "../../dialogs/confirm.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { houseRules, storedRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, notify, Refusal, requireGM } from "../../platform/refusal.ts";
import { VERSION_LIMITS } from "../../platform/rule-versions.ts";
import { templatePath } from "../../platform/system.ts";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { type DraftTool, draftTools } from "../../ui/draft-tools.ts";
import type { Edits } from "../../ui/fields.ts";
import { fileProblemText } from "../../ui/house-rules-text.ts";
import { ruleChanges, type RuleChangesView } from "../../ui/rule-changes.ts";
import { CHANGED, type RulePagesView, RulesWindow } from "./base-window.ts";
import { withDefault, withEdits, withEntryBack, withEntryMoved, withoutEntry } from "./edits.ts";
import { type PresetSwitchView, presetView, switchedTo } from "./preset-view.ts";

const MOST_PROBLEMS = 20;
/** The page that previews a file. It is not in the menu. */
const FILE = "file";
const PRESET = "preset";

interface HouseRulesView extends RulePagesView {
  faults: { title: string; reasons: string[] }[];
  unsaved: number;
  isDefault: boolean;
  tools: readonly DraftTool[];
  details: Required<SaveOptions> & { maxLength: number };
  file: { name: string; changes: RuleChangesView } | null;
  switches: PresetSwitchView[] | null;
}

class HouseRulesWindow extends RulesWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-house-rules",
    window: { title: "FL.House.title", icon: "fa-solid fa-sliders" },
    position: { height: 750 },
  };
  static override PARTS = { main: { template: templatePath("windows/house-rules") } };

  #details = { note: "", announce: true };
  #file: { name: string; rules: HouseRules } | null = null;

  /** The lab imports this window, so whoever opens it says how to open the lab. */
  constructor(private readonly openLab: (game: GameId) => unknown) {
    super();
  }

  #refusedFile: { name: string; problems: editor.HouseProblem[] } | null = null;

  protected view(): HouseRulesView {
    const { rules, problems: clashes } = readDraft();
    const pages = this.pagesView(rules, [PRESET]);
    const file = pages.page === FILE ? this.#file : null;
    const faults = [
      { title: t("FL.House.fileRefused", { name: this.#refusedFile?.name ?? "" }), ...this.#refusedFile },
      { title: t("FL.House.damagedHere"), problems: editor.salvage(storedRules()).problems },
      { title: t("FL.House.draftClashes"), problems: clashes },
    ].flatMap(({ title, problems = [] }) =>
      problems.length ? { title, reasons: problems.slice(0, MOST_PROBLEMS).map(fileProblemText) } : [],
    );
    return {
      ...pages,
      faults,
      tools: draftTools(),
      unsaved: unsavedCount(rules),
      isDefault: editor.changedSettings(rules).length === 0,
      details: { ...this.#details, maxLength: VERSION_LIMITS.note },
      switches: pages.page === PRESET ? presetView(rules) : null,
      file: file && { name: file.name, changes: ruleChanges(rules, file.rules) },
    };
  }

  protected override async save(edits: Edits): Promise<void> {
    const { from: _from, to: _to, note = this.#details.note, announce = this.#details.announce, ...settings } = edits;
    if (Object.keys(settings).length) await keepDraft(withEdits(draftRules(), settings));
    this.#details = { note: String(note), announce: Boolean(announce) };
    await super.save(edits);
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
        if (!this.find("button:focus")) this.find(`[data-path="${path}"] :is(input, select)`)?.focus();
      };
    return {
      ...super.actions(),
      reset: onEntry(withDefault),
      remove: onEntry(withoutEntry),
      restore: onEntry(withEntryBack),
      moveUp: onEntry((rules, list, id) => withEntryMoved(rules, list, id, -1)),
      moveDown: onEntry((rules, list, id) => withEntryMoved(rules, list, id, 1)),
      // Leaving the box for this button has already added what was typed.
      add: (button) => button.parentElement?.querySelector("input")?.focus(),
      resetAll: () => this.#replaceAll(DEFAULT_HOUSE_RULES),
      discard: () => this.#replaceAll(houseRules()),
      import: () => this.find("[type=file]")?.click(),
      acceptFile: async () => {
        if (this.#file) await this.#replace(this.#file.rules);
        await this.show(CHANGED);
      },
      switchNumbers: async ({ dataset: { to = "" } }) => {
        await this.fields.settle();
        this.#details.note ||= t(`FL.Rulebook.switch.${to}.note`);
        await this.#replace(switchedTo(to, draftRules()));
        await this.show(CHANGED);
      },
      restoreVersion: ({ dataset: { version = "" } }) => this.#replaceAll(rulesOf(version), restoreNote(version)),
      announceVersion: ({ dataset: { version = "" } }) => announceVersion(version),
      export: async () => {
        await this.#settle();
        foundry.utils.saveDataToFile(editor.exportRules(draftRules()), "application/json", t("FL.House.fileName"));
      },
      save: async () => {
        await this.#settle();
        if (await saveDraft(this.#details)) this.#details.note = "";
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

  async #settle(): Promise<void> {
    if (!(await this.fields.settle())) throw new Refusal("FL.House.Refusal.mendFirst");
  }

  async #replace(rules: HouseRules): Promise<void> {
    await keepDraft(rules);
    this.fields.abandon();
    this.#refusedFile = null;
    await this.render();
  }

  /** `note` is suggested for the version that these rules would become. */
  async #replaceAll(rules: HouseRules, note = ""): Promise<void> {
    await this.fields.settle();
    const count = unsavedCount();
    if (count > 0 && !(await confirm("FL.House.title", t("FL.House.loseDraft", { count })))) return;
    this.#details.note = note;
    await this.#replace(rules);
    await this.show(CHANGED);
  }

  async #import(file: File): Promise<void> {
    // UTF-8 takes up to three bytes for each unit of a string's length, so this is enough to refuse a larger file.
    const read = editor.importRules(await file.slice(0, 3 * (editor.HOUSE_LIMITS.fileLength + 1)).text());
    this.#refusedFile = read.ok ? null : { name: file.name, problems: read.problems };
    this.#file = read.ok ? { name: file.name, rules: read.rules } : null;
    if (read.ok) return this.show(FILE);
    await this.render();
    this.find(".fl-pane")?.scrollTo(0, 0);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const picker = this.find("[type=file]");
      const file = target === picker && picker?.files?.[0];
      // The picker is emptied so that the same file can be picked again once it is corrected.
      if (file) void attempt(() => this.#import(file)).then(() => (picker.value = ""));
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

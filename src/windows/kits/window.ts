import * as sheets from "../../rules/technique-sheet/index.ts";
import { type Fate, type ImportOutcome, importTechniques } from "../../actions/techniques/import.ts";
import { acceptOffer, kitHolders } from "../../actions/techniques/offers.ts";
import { asPlainText } from "../../actions/techniques/source.ts";
import { classNames } from "../../data/item/lua-catalog.ts";
import { readLibrary } from "../../data/item/technique-library.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { deleteAfterAsking } from "../../dialogs/confirm.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, t } from "../../platform/i18n.ts";
import { onItemChange } from "../../platform/item-hooks.ts";
import { serialQueue } from "../../platform/queue.ts";
import { attempt, notify, Refusal, requireGM } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../../ui/actions.ts";
import type { Edits } from "../../ui/fields.ts";
import { SystemWindow } from "../../ui/window.ts";
import { kitsView, type KitView, offersView, type OfferView } from "./library.ts";
import { previewView, type PreviewView } from "./preview.ts";
import { sheetLanguage } from "./words.ts";

type KitsContext =
  | { fileName: string; preview: PreviewView }
  | { outcome: ImportOutcome | null; kits: KitView[]; offers: OfferView[]; total: number };

const inOrder = serialQueue();

/** Pasted text, or a file's name and bytes. */
type Source = string | { name: string; bytes: Uint8Array };

function download(entries: readonly TechniqueData[], nameKey: string): void {
  const techniques = entries.map(({ technique }) => asPlainText(technique));
  techniques.sort((a, b) => byName({ name: a.classes.join() }, { name: b.classes.join() }) || byName(a, b));
  const text = sheets.writeTechniques(techniques, { language: sheetLanguage() }, houseRules());
  foundry.utils.saveDataToFile(text, "text/csv", `${t(nameKey)}.csv`);
}

/** The GM's window for importing, reviewing and exporting the table's own kits. */
class KitsWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-kits",
    classes: ["fl-kits"],
    position: { width: 720, height: 680 },
    window: { title: "FL.Setting.kits.name", icon: "fa-solid fa-file-import", resizable: true },
  };
  static override PARTS = { main: { template: templatePath("windows/kits") } };

  #source: Source = "";
  #outcome: ImportOutcome | null = null;
  /** What the GM chose for the techniques that the sheet no longer has. It names lines, so it goes with the sheet. */
  readonly #fates = new Map<string, Fate>();
  /** The UUIDs of the actors whose edits the GM chose to replace. */
  readonly #overwritten = new Set<string>();

  /** A redraw reads the compendia, so a run of keystrokes, or an import's hook for each row, gets only one. */
  readonly redrawSoon = foundry.utils.debounce(() => void this.render(), 120);

  protected override get theme(): GameId {
    return "lua";
  }

  /** Read afresh each time, since the GM may have just added the class that a row lacked. */
  async #read(): Promise<sheets.Sheet | null> {
    const options = { classes: await classNames(), language: sheetLanguage() };
    const source = this.#source;
    if (typeof source !== "string") return sheets.readTechniqueFile(source.bytes, options, houseRules());
    return source.trim() ? sheets.readTechniques(source, options, houseRules()) : null;
  }

  protected async view(): Promise<KitsContext> {
    const [sheet, library] = await Promise.all([this.#read(), readLibrary()]);
    const fileName = typeof this.#source === "string" ? "" : this.#source.name;
    if (sheet) return { fileName, preview: previewView(sheet, library, this.#fates) };
    const kits = kitsView(await classNames(), library);
    return {
      outcome: this.#outcome,
      kits,
      offers: offersView(library, this.#overwritten),
      total: library.imported.length,
    };
  }

  protected override save(edits: Edits): void {
    for (const [name, value] of Object.entries(edits)) {
      const uuid = name.replace("overwrite.", "");
      if (value === true) this.#overwritten.add(uuid);
      else if (value === false) this.#overwritten.delete(uuid);
      else if (value === "keep" || value === "remove") this.#fates.set(name, value);
      else {
        // A row can be only one technique, so it leaves the one that had it.
        for (const [id, fate] of this.#fates) if (fate === Number(value)) this.#fates.set(id, "keep");
        this.#fates.set(name, Number(value));
      }
    }
  }

  #box(name: "paste" | "file"): HTMLInputElement | null {
    return this.element.querySelector(`[data-source="${name}"]`);
  }

  async #take(source: Source): Promise<void> {
    this.#source = source;
    this.#fates.clear();
    const box = this.#box("paste");
    if (box) box.value = "";
    await this.render();
  }

  async #takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, sheets.SHEET_LIMITS.bytes + 1).arrayBuffer());
    await this.#take({ name: file.name, bytes });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const [paste, picker] = [this.#box("paste"), this.#box("file")];
      if (paste && target === paste) {
        this.#source = paste.value;
        this.#fates.clear();
        this.redrawSoon();
      }
      if (!picker || target !== picker) return;
      // Emptied, so that the same file can be picked again once it is mended.
      void attempt(() => this.#takeFile(picker.files?.[0])).then(() => (picker.value = ""));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    [this.#source, this.#outcome] = ["", null];
    this.#fates.clear();
    this.#overwritten.clear();
  }

  async #import(): Promise<void> {
    await this.fields.settle();
    const sheet = await this.#read();
    if (!sheet) return;
    this.#outcome = await importTechniques(sheet, this.#fates);
    // The rows that were left out stay in sight, to be mended.
    if (sheet.problems.length === 0) return this.#take("");
    notify("info", t("FL.Kits.outcome", { ...this.#outcome }));
    await this.render();
  }

  /** One at a time, so that a token gets only what it has not just inherited from its actor. */
  async #grant(uuid?: string): Promise<void> {
    await this.fields.settle();
    const library = await readLibrary();
    for (const actor of kitHolders().filter((holder) => !uuid || holder.uuid === uuid)) {
      await inOrder(() => acceptOffer(actor, library, this.#overwritten.delete(actor.uuid)));
    }
    await this.render();
  }

  async #entry({ dataset }: HTMLElement): Promise<Item.Implementation> {
    const { imported, shipped } = await readLibrary();
    const entry = [...imported, ...shipped].find(({ parent }) => parent.uuid === dataset.uuid);
    if (!entry) throw new Refusal("FL.Kits.entryGone");
    return entry.parent;
  }

  protected override actions(): Actions {
    return {
      pickFile: () => this.#box("file")?.click(),
      discard: () => this.#take(""),
      import: () => this.#import(),
      grant: ({ dataset }) => this.#grant(dataset.uuid),
      openEntry: async (button) => (await this.#entry(button)).sheet?.render(true),
      deleteEntry: async (button) => deleteAfterAsking(await this.#entry(button)),
      export: async () => download((await readLibrary()).imported, "FL.Kits.fileName"),
      downloadSample: async () => download((await readLibrary()).shipped, "FL.Kits.sampleName"),
    };
  }
}

let kitsWindow: KitsWindow | undefined;

function createWindow(): KitsWindow {
  const created = new KitsWindow();
  const follow = (item: Item.Implementation): void => {
    if (item.type === "technique" || item.type === "luaClass") created.redrawSoon();
  };
  onItemChange(follow);
  return created;
}

export async function openKits(): Promise<void> {
  requireGM();
  await (kitsWindow ??= createWindow()).render({ force: true });
}

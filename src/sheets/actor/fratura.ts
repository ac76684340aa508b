import { grantAdvancement } from "../../actions/advancement/grant.ts";
import { createClock } from "../../actions/clocks/create-clock.ts";
import { useControl } from "../../actions/clocks/use-control.ts";
import { closeFratura, hasLoot, offerLoot } from "../../actions/fratura/close.ts";
import { addActor, addScene, editScene, moveScene, removeActor } from "../../actions/fratura/edit.ts";
import { findOpponent } from "../../actions/fratura/links.ts";
import { goToScene, placeOpponents, startFight } from "../../actions/fratura/play.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { FraturaData, type FraturaScene } from "../../data/actor/fratura.ts";
import { partyMembers } from "../../data/actor/parties.ts";
import { dataOf } from "../../data/data-of.ts";
import { confirm } from "../../dialogs/confirm.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { findDocument } from "../../platform/lookup.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { onWorldChange } from "../../platform/world-changes.ts";
import { type Choice, choose, none, rankLabel, ranks } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { actorOf, askForClockDetails } from "../../windows/clock-panel.ts";
import type { Candidates, EncounterForecasts } from "../../windows/forecast/encounters.ts";
import { draftFratura, openForecast } from "../../windows/forecast/open.ts";
import { part, sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { listsView, type ListsView, OWN_SCENE } from "./fratura-view.ts";
import { InventorySheet, type InventorySheetView } from "./inventory.ts";

interface FraturaView extends InventorySheetView, ListsView {
  /** The start of the keys of the words that differ between a Fratura and an adventure. */
  words: string;
  isLua: boolean;
  seal: { caption: string; value: string };
  ranks: Choice[];
  candidates: Candidates;
  picked: string;
  /** Whether it can be played: one in a compendium cannot. */
  inWorld: boolean;
  isDrafting: boolean;
  hasLoot: boolean;
}

/** No `instanceof`: in a v14 pop-out, elements belong to another window. */
function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "closest" in target;
}

function sceneIdAt(target: EventTarget | null): string {
  return (isElement(target) && target.closest<HTMLElement>("[data-scene]")?.dataset.scene) || "";
}

export class FraturaSheet extends InventorySheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl-fratura"],
    position: { width: 720, height: 760 },
    actions: sheetActions<FraturaSheet>({
      draft() {
        return this.#draft();
      },
      addScene() {
        this.editing = true;
        return this.#afterTyping(() => addScene(this.#fratura));
      },
      moveScene(_event, target) {
        return this.#afterTyping(() => moveScene(this.#fratura, sceneIdAt(target), Number(target.dataset.by)));
      },
      async removeScene(_event, target) {
        const { id, name } = this.#sceneAt(target);
        const agreed = await confirm("FL.Common.delete", t("FL.Common.deleteQuestion", { name }));
        if (agreed) await this.#afterTyping(() => moveScene(this.#fratura, id, null));
      },
      async addOpponent(_event, target) {
        const actor: unknown = (await this.fields.settle()) && (await findDocument(this.#picked));
        if (!(actor instanceof Actor)) throw new Refusal("FL.Lab.Refusal.notActor");
        await this.#afterTyping(() => addActor(this.#fratura, actor, sceneIdAt(target)));
      },
      removeActor(_event, target) {
        const uuid = target.closest<HTMLElement>("[data-link]")?.dataset.link ?? "";
        return this.#afterTyping(() => removeActor(this.#fratura, uuid, sceneIdAt(target)));
      },
      async newClock(_event, target) {
        const details = await askForClockDetails();
        const clock = details && (await createClock(details));
        if (clock) await this.#afterTyping(() => addActor(this.#fratura, clock.parent, sceneIdAt(target)));
      },
      async openClock(_event, target) {
        const actor: unknown = await findDocument(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "");
        if (actor instanceof Actor) await actor.sheet?.render(true);
      },
      async openOpponent(_event, { dataset: { opponent: uuid = "" } }) {
        await (await findOpponent({ uuid, name: "" }))?.sheet?.render(true);
      },
      useControl(_event, target) {
        const clock = clockOf(actorOf(target));
        return clock && useControl(clock, target.dataset.control);
      },
      async openForecast(_event, target) {
        const found = this.#sceneAt(target).opponents.map(async (link) => ({
          actor: await findOpponent(link),
          count: link.count,
        }));
        const opponents = (await Promise.all(found)).flatMap(({ actor, count }) => (actor ? { actor, count } : []));
        await openForecast({ opponents });
      },
      goToScene(_event, target) {
        return goToScene(this.#fratura, this.#sceneAt(target));
      },
      placeOpponents(_event, target) {
        return placeOpponents(this.#fratura, this.#sceneAt(target));
      },
      startFight(_event, target) {
        return startFight(this.#fratura, this.#sceneAt(target));
      },
      closeFratura() {
        return closeFratura(this.#fratura);
      },
      offerLoot({ shiftKey }) {
        return offerLoot(this.#fratura, { skipDialog: shiftKey });
      },
      grantAdvance: () => grantAdvancement(partyMembers()),
      reopen() {
        return this.save({ "system.closed": false });
      },
    }),
  };
  static override PARTS = {
    header: part("actor/fratura-header"),
    tabs: part("actor/tabs"),
    overview: part("actor/fratura-overview"),
    scenes: part("actor/fratura-scenes"),
    inventory: part("actor/inventory"),
    footer: part("actor/fratura-footer"),
  };
  static override TABS = {
    primary: {
      tabs: [{ id: "overview" }, { id: "scenes" }, { id: "inventory" }],
      initial: "overview",
      labelPrefix: "FL.Fratura.tab",
    },
  };

  /** A new one opens ready to be filled in. */
  protected override editing = this.#fratura.scenes.length === 0;
  #isDrafting = false;
  /** The actor chosen in the list of opponents, before it is added. */
  #picked = "";
  #forecasts: Promise<EncounterForecasts> | undefined;
  /** The view of the lists that was last drawn. */
  #shown = "";
  #stopFollowing: (() => void) | undefined;

  get #fratura(): FraturaData {
    return dataOf(this.actor, FraturaData);
  }

  protected override get theme(): GameId {
    return this.#fratura.gameId;
  }

  #sceneAt(target: HTMLElement): FraturaScene {
    const scene = this.#fratura.scenes.find(({ id }) => id === sceneIdAt(target));
    if (!scene) throw new Refusal("FL.Fratura.Refusal.noSuchScene", { scene: sceneIdAt(target) });
    return scene;
  }

  /** Each change stores a whole list, so it waits for the saves before it, and those after it wait for it. */
  async #afterTyping(change: () => Promise<unknown>): Promise<void> {
    await this.editors.finishAll();
    if (await this.fields.settle()) await this.fields.inOrder(change);
  }

  async #draft(): Promise<void> {
    const { scenes } = this.#fratura;
    if (scenes.length && !(await confirm("FL.Fratura.draft", t("FL.Fratura.replace", { count: scenes.length }))))
      return;
    this.#isDrafting = true;
    void this.render();
    try {
      await this.#afterTyping(() => draftFratura(this.#fratura));
      this.editing = false;
      if (this.rendered) this.changeTab("scenes", "primary");
    } finally {
      this.#isDrafting = false;
      void this.render();
    }
  }

  /** The lab loads only for a sheet that needs it. */
  readonly #loadForecasts = (): Promise<EncounterForecasts> =>
    (this.#forecasts ??= import("../../windows/forecast/encounters.ts").then(
      ({ EncounterForecasts }) => new EncounterForecasts(() => void this.#follow()),
    ));

  /** Foundry renders a sheet when its own actor changes, and this one shows other actors and their forecasts. */
  async #follow(): Promise<void> {
    if (!this.rendered) return;
    const lists = await listsView(this.#fratura, this.#loadForecasts);
    if (JSON.stringify(lists) !== this.#shown) await this.render({ parts: ["overview", "scenes"] });
  }

  protected override async view(): Promise<FraturaView> {
    const fratura = this.#fratura;
    const { gameId, rank, level } = fratura;
    const base = await super.view();
    const lists = await listsView(fratura, this.#loadForecasts);
    this.#shown = JSON.stringify(lists);
    const isLua = gameId === "lua";
    return {
      ...base,
      ...lists,
      words: `FL.Fratura.${gameId}.`,
      isLua,
      seal: isLua
        ? { caption: "FL.Fratura.level", value: String(level) }
        : { caption: "FL.Rift.rank", value: rank ? rankLabel(rank) : "–" },
      ranks: choose([none(), ...ranks()], rank),
      candidates: base.editing && lists.scenes.length ? await (await this.#loadForecasts()).candidates(gameId) : [],
      picked: this.#picked,
      inWorld: !this.actor.pack,
      isDrafting: this.#isDrafting,
      hasLoot: hasLoot(fratura),
    };
  }

  /** A control named `place.<id>` chooses a scene's ready map or the GM's own Scene. */
  protected override async save(edits: Edits): Promise<void> {
    const stored: Edits = {};
    for (const [name, value] of Object.entries(edits)) {
      const [kind, id = ""] = name.split(".");
      if (kind === "place") await this.#setPlace(id, String(value));
      else if (kind === "picked") this.#picked = String(value);
      else stored[name] = value;
    }
    await super.save(stored);
  }

  #setPlace(id: string, place: string): Promise<void> {
    const isOwn = place.startsWith(OWN_SCENE);
    return editScene(this.#fratura, id, {
      sceneId: isOwn ? place.slice(OWN_SCENE.length) : "",
      map: isOwn ? "" : place,
    });
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<null> {
    const sceneId = sceneIdAt(event.target);
    await attempt(() => this.#afterTyping(() => addActor(this.#fratura, actor, sceneId)));
    return null;
  }

  /** A Scene dropped on one of its scenes becomes that scene's map. Dropped anywhere else, it starts a new one. */
  protected override async _onDrop(event: DragEvent): Promise<void> {
    const dragged: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { type, uuid } = Object(dragged);
    if (type !== "Scene") return super._onDrop(event);
    const id = sceneIdAt(event.target);
    await attempt(async () => {
      const scene = game.scenes.find((one) => one.uuid === uuid);
      if (!scene) throw new Refusal("FL.Fratura.Refusal.importScene");
      const sceneId = scene.id;
      await this.#afterTyping(() =>
        id
          ? editScene(this.#fratura, id, { sceneId, map: "" })
          : addScene(this.#fratura, { sceneId, name: scene.name }),
      );
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopFollowing = onWorldChange(() => void this.#follow());
    // A forecast may have come while the sheet was being drawn.
    setTimeout(() => void this.#follow());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopFollowing?.();
    void this.#forecasts?.then((forecasts) => forecasts.stop());
  }
}

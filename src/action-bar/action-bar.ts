/** The bar above Foundry's hotbar, from which a whole turn is played without a sheet. */
import { activeMembers, attackTogether, useMove } from "../actions/combat/group-attack.ts";
import { type FighterData, fighterOf } from "../data/actor/fighter.ts";
import { confirm } from "../dialogs/confirm.ts";
import { pickActors } from "../dialogs/pick-actors.ts";
import { currentGame, type GameId, gameOf } from "../platform/game-choice.ts";
import { listOf, t } from "../platform/i18n.ts";
import { findActor, targetedTokens } from "../platform/lookup.ts";
import { serialQueue } from "../platform/queue.ts";
import { asRefusal, Refusal } from "../platform/refusal.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { asCandidates, type Candidate, candidatesFor, targetsFrom } from "../rolls/targets.ts";
import { itemTooltips } from "../ui/item-tooltip.ts";
import { saveEdits } from "../sheets/base/save-edits.ts";
import type { Actions } from "../ui/actions.ts";
import type { Edits } from "../ui/fields.ts";
import { SystemWindow } from "../ui/window.ts";
import { answer, defenceView, type DefenceView } from "./defences.ts";
import { keyLabel } from "./keys.ts";
import { isGroupMove, type Move, movesFor, needsEnemy } from "./moves.ts";
import { ownCombatant, shownFighter } from "./shown-actor.ts";
import { releaseDefeated, targetNext, targetOnly, targetOptions, toggleTarget } from "./targets.ts";
import { fighterView, type FighterView, turnStamp } from "./view.ts";

declare global {
  interface SettingConfig {
    /** When this client shows the bar: `always`, `combat` or `never`. */
    "fratura-e-lua.actionBar": string;
  }
}

interface BarView {
  fighter?: FighterView | null;
  defence?: DefenceView | null;
  /** Why the actor's data cannot be shown. */
  fault?: string;
  isFolded?: boolean;
  /** By item id. */
  tooltips?: Record<string, string>;
}

/** Foundry's column at the foot of the screen, which lays the bar out above the hotbar. A stream view has none. */
const holder = (): HTMLElement | null => document.getElementById("ui-bottom");

function isWanted(): boolean {
  const when = game.settings.get(SYSTEM_ID, "actionBar");
  return when === "always" || (when === "combat" && Boolean(game.combat));
}

/** The fighter that the bar showed when this button was drawn. */
function fighterAt(button: HTMLElement): FighterData {
  const { actor: uuid, name = "" } = button.closest<HTMLElement>("[data-actor]")?.dataset ?? {};
  const fighter = fighterOf(findActor(uuid));
  if (!fighter) throw new Refusal("FL.Refusal.actorGone", { name });
  return fighter;
}

/**
 * The user's targets or, if they have none, those that they pick. It asks about an ally, who may only be left over from
 * last round's healing. Null if they back out.
 */
async function targetsOf(fighter: FighterData, move: Move, attackers: FighterData[]): Promise<Candidate[] | null> {
  const isOther = (candidate: Candidate): boolean => !attackers.includes(candidate.fighter);
  const targeted = asCandidates(fighter, targetedTokens()).filter(isOther);
  const allies = targetsFrom(fighter, targeted).flatMap(({ ally, name }) => (ally ? name : []));
  const question = t("FL.Bar.harmAlly", { ability: move.name, names: listOf(allies) });
  if (allies.length > 0 && !(await confirm("FL.Bar.harmAllyTitle", question))) return null;
  const others = targeted.length ? [] : candidatesFor(fighter).filter(isOther);
  return others.length ? pickActors(others, { purpose: "aim", source: fighter }) : targeted;
}

export class ActionBar extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "fl-action-bar",
    // Foundry's keys stay silent while a button inside a form has the focus.
    tag: "section",
    classes: ["fl-action-bar"],
    window: { frame: false, positioned: false },
  };
  static override PARTS = { bar: { template: templatePath("action-bar"), scrollable: [".fl-moves", ".fl-targets"] } };

  #followsTurn = true;
  #together = true;
  #isFolded = false;
  #isDue = false;
  #drawnSignature = "";
  readonly #inOrder = serialQueue();

  /** Draws the bar again, once for any number of changes that arrive together. */
  refresh(): void {
    if (this.#isDue || !game.ready || !holder()) return;
    this.#isDue = true;
    window.setTimeout(() => void this.#inOrder(() => this.#renderIfChanged()));
  }

  /** Most changes in a world leave the bar as it is, and a render would close the tooltip that someone is reading. */
  async #renderIfChanged(): Promise<void> {
    this.#isDue = false;
    if (!this.rendered || this.#signatureOf(this.#plainView()) !== this.#drawnSignature)
      await this.render({ force: !this.rendered });
  }

  /** The items stand for their tooltips, which are slow to enrich and may roll their inline dice anew each time. */
  #signatureOf(view: BarView): string {
    return JSON.stringify([view, findActor(view.fighter?.uuid)?.items.map(({ _source }) => _source)]);
  }

  /** The bar shows whichever changed last: the turn, or the selection. */
  follow(what: "turn" | "selection"): void {
    this.#followsTurn = what === "turn";
    if (what === "turn") this.#together = true;
    if (what === "turn" && isWanted()) releaseDefeated();
    this.refresh();
  }

  /** Does what a keybinding stands for, and returns whether there was anything to do. */
  press(binding: string, isShift: boolean): boolean {
    if (!this.element || !isWanted()) return false;
    const fighter = this.#fighter;
    if (binding === "nextTarget") {
      if (fighter) targetNext(fighter, isShift);
      return fighter !== null;
    }
    const first = this.#isFolded ? "[data-action=answer], [data-action=fold]" : "[data-action=answer], .fl-move";
    const button = this.element.querySelector<HTMLElement>(
      binding === "focusBar" ? first : `[data-binding="${binding}"]`,
    );
    if (binding === "focusBar") button?.focus();
    else button?.click();
    return button !== null;
  }

  get #fighter(): FighterData | null {
    return shownFighter(this.#followsTurn);
  }

  protected override get theme(): GameId {
    const fighter = this.#fighter;
    return fighter ? gameOf(fighter.parent.type) : currentGame();
  }

  protected override _insertElement(element: HTMLElement): void {
    element.ariaLabel = t("FL.Bar.title");
    holder()?.prepend(element);
  }

  protected async view(): Promise<BarView> {
    const view = this.#plainView();
    const actor = findActor(view.fighter?.uuid);
    this.#drawnSignature = this.#signatureOf(view);
    return actor ? { ...view, tooltips: await itemTooltips(actor) } : view;
  }

  /** A field names its actor, so that what was typed for one never reaches the next that the bar shows. */
  protected override async save(edits: Edits): Promise<void> {
    for (const [name, value] of Object.entries(edits)) {
      const [resource, uuid] = name.split(" ");
      const actor = findActor(uuid);
      if (actor) await saveEdits(actor, { [`system.${resource}.value`]: value });
    }
  }

  #plainView(): BarView {
    if (!isWanted()) return {};
    const fighter = this.#fighter;
    try {
      const defence = defenceView(keyLabel("defend"));
      return { fighter: fighter && fighterView(fighter, this.#together), defence, isFolded: this.#isFolded };
    } catch (error) {
      return { fault: asRefusal(error).message };
    }
  }

  #attackers(fighter: FighterData): FighterData[] {
    const members = this.#together ? activeMembers(fighter) : [];
    return members.length > 1 ? members : [fighter];
  }

  async #use(fighter: FighterData, itemId: string, ask: boolean): Promise<unknown> {
    const move = movesFor(fighter).find(({ item }) => (item?.id ?? "") === itemId);
    if (!move) throw new Refusal("FL.Refusal.itemGone");
    const attackers = isGroupMove(move) ? this.#attackers(fighter) : [fighter];
    if (!needsEnemy(move) || (attackers.length === 1 && move.lacks.length)) {
      return useMove(fighter, itemId, { ask, checksSides: true });
    }
    const chosen = await targetsOf(fighter, move, attackers);
    if (!chosen) return null;
    if (attackers.length > 1) return attackTogether(attackers, itemId, chosen, { ask });
    return useMove(fighter, itemId, { ask, chosen, checksSides: true });
  }

  /** A GM plays someone else next, who should not inherit these targets. A player keeps theirs for the next round. */
  async #endTurn(at: string | undefined): Promise<void> {
    if (at !== turnStamp() || !ownCombatant()) return;
    if (game.user.isGM) targetOnly([]);
    await game.combat?.nextTurn();
  }

  protected override actions(): Actions {
    return {
      answer: async (button, event) => {
        await answer(button, event);
        this.refresh();
      },
      use: (button, { shiftKey }) => this.#use(fighterAt(button), button.dataset.itemId ?? "", shiftKey),
      openItem: (button) =>
        fighterAt(button)
          .parent.items.get(button.dataset.itemId ?? "")
          ?.sheet?.render(true),
      openSheet: (button) => fighterAt(button).parent.sheet?.render(true),
      target: (button, { shiftKey }) => {
        const fighter = fighterAt(button);
        const option = targetOptions(fighter).find(({ uuid }) => uuid === button.dataset.uuid);
        if (option) toggleTarget(option, shiftKey || this.#attackers(fighter).length > 1);
      },
      targetAll: (button) => targetOnly(targetOptions(fighterAt(button)).filter(({ ally }) => !ally)),
      rollInitiative: ({ dataset }) => game.combat?.rollInitiative(dataset.combatant ?? ""),
      endTurn: ({ dataset }) => this.#endTurn(dataset.at),
      together: () => {
        this.#together = !this.#together;
        this.refresh();
      },
      fold: () => {
        this.#isFolded = !this.#isFolded;
        this.refresh();
      },
    };
  }
}

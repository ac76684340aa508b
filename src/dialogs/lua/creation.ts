import type { ClassChoice, ClassOffer } from "../../data/item/class-offer.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { lua } from "../../rules/index.ts";
import type { Spending } from "../../rules/lua/advancement.ts";
import type { Actions } from "../../ui/actions.ts";
import type { Edits } from "../../ui/fields.ts";
import { classChoiceView, type ClassChoiceView, withFittingWeapon } from "./class-choice.ts";
import { PointsPrompt, type PointsView } from "./points.ts";

interface CreationDraft extends Spending, ClassChoice {
  name: string;
}

interface CreationView extends ClassChoiceView, PointsView {
  draft: CreationDraft;
  onPoints: boolean;
  pointBuy: string;
  resources: lua.Resources;
}

/** The guided creation. Its first page asks for a class and a weapon, and its second for attributes and Potes. */
export class CreationPrompt extends PointsPrompt<CreationDraft> {
  static override PARTS = { main: { template: templatePath("dialogs/lua-creation") } };

  readonly #offer: ClassOffer;
  readonly #level: number;
  #onPoints = false;

  constructor(draft: CreationDraft, offer: ClassOffer, level: number) {
    super(withFittingWeapon(offer, draft), { window: { title: t("FL.Lua.Creation.title") } });
    this.#offer = offer;
    this.#level = level;
  }

  protected get level(): number {
    return this.#level;
  }

  protected get classPoints(): lua.Training {
    return this.#offer.classOf(this.draft)?.points ?? {};
  }

  protected get settled(): null {
    return null;
  }

  protected get suggestion(): Spending {
    return lua.suggestBuild(this.classPoints, this.level, houseRules());
  }

  protected get unspent(): Spending {
    return { attributes: lua.startingAttributes(houseRules()), training: {} };
  }

  protected view(): CreationView {
    return {
      ...classChoiceView(this.#offer, this.draft),
      ...this.pointsView(),
      draft: this.draft,
      onPoints: this.#onPoints,
      pointBuy: t("FL.Lua.Creation.pointBuy", houseRules().lua.pointBuy),
      resources: lua.maxResources(this.level, lua.classK(this.classPoints), houseRules()),
    };
  }

  protected override actions(): Actions {
    return { ...super.actions(), back: () => this.#turnPage(false) };
  }

  protected override save(edits: Edits): void {
    super.save(edits);
    this.draft = withFittingWeapon(this.#offer, this.draft);
  }

  /** On the first page, the form's button only turns the page. */
  protected override async accept(): Promise<void> {
    if (this.#onPoints) return super.accept();
    if (!(await this.fields.settle())) return;
    this.#offer.require(this.draft);
    await this.#turnPage(true);
  }

  /** "Create" takes the place of "Next", so the second half of a double click must not press it. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("click", (event) => {
      if (event.detail > 1 && this.#onPoints) event.preventDefault();
    });
  }

  async #turnPage(onPoints: boolean): Promise<void> {
    this.#onPoints = onPoints;
    await this.render();
    this.element.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }
}

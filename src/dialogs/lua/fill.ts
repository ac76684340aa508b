import type { ClassChoice, ClassOffer } from "../../data/item/class-offer.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { templatePath } from "../../platform/system.ts";
import { lua } from "../../rules/index.ts";
import type { Edits } from "../../ui/fields.ts";
import { Prompt } from "../../ui/prompt.ts";
import { classChoiceView, type ClassChoiceView, withFittingWeapon } from "./class-choice.ts";

export interface FillDraft extends ClassChoice {
  level: number;
}

interface FillView extends ClassChoiceView {
  draft: FillDraft;
  maxLevel: number;
  resources?: lua.Resources;
}

/** Asks for the class, weapon and level from which to fill in an opponent. */
export class FillPrompt extends Prompt<FillDraft> {
  static override DEFAULT_OPTIONS = { position: { width: 760 }, window: { title: "FL.Lua.Npc.fill" } };
  static override PARTS = { main: { template: templatePath("dialogs/lua-fill") } };

  readonly #offer: ClassOffer;

  constructor(draft: FillDraft, offer: ClassOffer) {
    super(withFittingWeapon(offer, draft));
    this.#offer = offer;
  }

  protected override get theme(): GameId {
    return "lua";
  }

  protected view(): FillView {
    const points = this.#offer.classOf(this.draft)?.points;
    return {
      ...classChoiceView(this.#offer, this.draft),
      draft: this.draft,
      maxLevel: houseRules().lua.maxLevel,
      resources: points && lua.maxResources(this.draft.level, lua.classK(points), houseRules()),
    };
  }

  protected override save(edits: Edits): void {
    super.save(edits);
    this.draft = withFittingWeapon(this.#offer, this.draft);
  }

  protected override checkComplete(): void {
    this.#offer.require(this.draft);
  }
}

import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { decimal, t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { textToHTML } from "../rules/common/html.ts";
import { dice, lua } from "../rules/index.ts";
import type { Actions } from "../ui/actions.ts";
import { type Choice, choose } from "../ui/choices.ts";
import type { Edits } from "../ui/fields.ts";
import { tierLabel } from "../ui/labels.ts";
import { Prompt } from "../ui/prompt.ts";
import { natureChoices, type NatureChoices } from "../ui/technique-labels.ts";

export interface Design extends Pick<lua.Technique, "name" | "kind" | "skill" | "mental" | "tier" | "density"> {
  description: string;
  /** The cost, as a percentage of maximum Energia. */
  percent: number;
  /** Null follows the suggestion. */
  dice: string | null;
}

interface Designer {
  name: string;
  maxEnergia: number;
}

export function firstDesign(): Design {
  const { id: tier = "", min: percent = 0 } = houseRules().lua.tiers[0] ?? {};
  return { ...lua.technique({ kind: "attack", skill: "magia", tier }), percent, dice: null };
}

/** L14 to L16: the technique that a design makes. An effect rolls nothing unless its designer says so. */
export function designed({ percent, dice: typed, ...fields }: Design, maxEnergia: number): lua.Technique {
  const { cost, dice: suggested } = lua.designTechnique({ tier: fields.tier, percent, maxEnergia }, houseRules());
  const formula = typed ?? (fields.kind === "effect" ? "" : suggested);
  const description = textToHTML(fields.description);
  return lua.technique({
    ...fields,
    description,
    origin: "free",
    cost,
    dice: formula && dice.format(formula),
    ...attackOf(fields),
  });
}

function attackOf({ kind, skill, mental }: Pick<Design, "kind" | "skill" | "mental">): Partial<lua.Technique> {
  return kind === "attack" ? { mental: mental && skill === "magia" } : { skill: "", mental: false };
}

interface DesignerView {
  draft: Design;
  technique: lua.Technique;
  band: { min: number; max: number };
  maxEnergia: number;
  formula: string;
  nature: NatureChoices;
  tiers: Choice[];
  shares: Record<"min" | "max" | "chosen", string>;
  suggestion: string | false;
}

export class DesignerPrompt extends Prompt<Design> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["fl-designer"],
    position: { width: 500 },
    window: { icon: "fa-solid fa-pen-nib" },
  };
  static override PARTS = { main: { template: templatePath("dialogs/technique-designer") } };

  readonly #designer: Designer;

  constructor(draft: Design, designer: Designer) {
    super(draft);
    this.#designer = designer;
  }

  override get title(): string {
    return t("FL.Designer.title", { name: this.#designer.name });
  }

  protected override get theme(): GameId {
    return "lua";
  }

  /** Choosing another tier sets the cost to that tier's lowest percentage. */
  protected override save(edits: Edits): void {
    const band = typeof edits.tier === "string" ? lua.findTier(edits.tier, houseRules()) : undefined;
    super.save(band && band.id !== this.draft.tier ? { ...edits, percent: band.min } : edits);
  }

  protected override checkEdit(draft: Design): void {
    designed(draft, this.#designer.maxEnergia);
  }

  protected override checkComplete(): void {
    if (!this.draft.name) throw new Refusal("FL.Designer.needsName");
  }

  protected override actions(): Actions {
    return { suggestDice: () => this.revise({ dice: this.draft.kind === "effect" ? this.#suggestion : null }) };
  }

  /** A render would drop the slider in the middle of a drag, so until it is let go only the price follows it. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const slider = this.element.querySelector<HTMLInputElement>("[name=percent]");
      if (!slider || slider !== target) return;
      const [percent, max] = [slider.valueAsNumber, this.#designer.maxEnergia];
      const { cost } = designed({ ...this.draft, percent }, max);
      const share = t("FL.Designer.share", { percent: decimal(percent), max });
      this.element.querySelector(".fl-price-cost strong")?.replaceChildren(String(cost));
      this.element.querySelector(".fl-price-share")?.replaceChildren(share);
    });
  }

  get #suggestion(): string {
    return lua.suggestDice(designed(this.draft, this.#designer.maxEnergia).cost, "free", houseRules());
  }

  protected view(): DesignerView {
    const { draft } = this;
    const { maxEnergia } = this.#designer;
    const technique = designed(draft, maxEnergia);
    const bands = houseRules().lua.tiers.map(({ id }) => lua.tierBand(id, maxEnergia, houseRules()));
    const tiers = bands.map(({ id, minCost, maxCost }) => ({
      id,
      label: tierLabel(id),
      detail: minCost === maxCost ? String(minCost) : `${minCost}–${maxCost}`,
    }));
    const band = lua.tierBand(draft.tier, maxEnergia, houseRules());
    return {
      draft,
      technique,
      band,
      maxEnergia,
      formula: draft.dice ?? technique.dice,
      nature: natureChoices(draft, ""),
      tiers: choose(tiers, draft.tier),
      shares: { min: decimal(band.min), max: decimal(band.max), chosen: decimal(draft.percent) },
      suggestion: this.#suggestion !== technique.dice && this.#suggestion,
    };
  }
}

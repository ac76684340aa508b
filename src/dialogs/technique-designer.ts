import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { decimal, t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { textToHTML } from "../rules/common/html.ts";
import { abilities, lua } from "../rules/index.ts";
import {
  ABILITY_BUTTONS,
  abilityEditor,
  type AbilityEditor,
  editedAbility,
  isAbilityPath,
} from "../ui/ability-editor.ts";
import type { Actions } from "../ui/actions.ts";
import { type Choice, choose } from "../ui/choices.ts";
import { actionsFor, buttonChanges, withModifierKeys } from "../ui/condition-editor.ts";
import type { Edits } from "../ui/fields.ts";
import { tierLabel } from "../ui/labels.ts";
import { Prompt } from "../ui/prompt.ts";
import { natureChoices, type NatureChoices } from "../ui/technique-labels.ts";

export interface Design extends Pick<lua.Technique, "name" | "skill" | "mental" | "tier" | "density" | "description"> {
  /** The cost, as a percentage of maximum Energia. */
  percent: number;
  /** Its first damage or healing follows the suggested dice for as long as it has none of its own. */
  ability: abilities.Ability;
}

interface Designer {
  name: string;
  maxEnergia: number;
}

export function firstDesign(): Design {
  const { id: tier = "", min: percent = 0 } = houseRules().lua.tiers[0] ?? {};
  const ability = abilities.techniqueAbility(abilities.fullTechnique({ kind: "attack" }));
  return { name: "", skill: "magia", mental: false, tier, density: "", description: "", percent, ability };
}

function withPricedDice(ability: abilities.Ability, formula: string): abilities.Ability {
  const priced = abilities.pricedEffect(ability);
  return {
    ...ability,
    effects: ability.effects.map((effect) => (effect === priced ? { ...priced, formula } : effect)),
  };
}

/** L14, L15: what a design does, with its cost and its dice worked out. */
function pricedAbility({ name, tier, percent, ability }: Design, maxEnergia: number): abilities.Ability {
  const { cost } = lua.designTechnique({ tier, percent, maxEnergia }, houseRules());
  const priced = { ...ability, name, cost };
  const typed = abilities.pricedEffect(priced)?.formula;
  return withPricedDice(priced, typed || abilities.suggestedDice(priced, "free", houseRules()));
}

/** The technique that a design makes. */
export function designed(design: Design, maxEnergia: number): abilities.FullTechnique {
  const { name, skill, mental, tier, density, description } = design;
  const ability = pricedAbility(design, maxEnergia);
  return abilities.fullTechnique({
    ...{ name, tier, density, origin: "free", cost: ability.cost, description: textToHTML(description) },
    ...(ability.attack && { skill, mental: mental && skill === "magia" }),
    ...abilities.usageOf(ability),
    ...abilities.techniqueEffects(ability),
  });
}

interface DesignerView {
  draft: Design;
  cost: number;
  maxEnergia: number;
  band: { min: number; max: number };
  shares: Record<"min" | "max" | "chosen", string>;
  tiers: Choice[];
  nature: NatureChoices;
  editor: AbilityEditor;
}

export class DesignerPrompt extends Prompt<Design> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["fl-designer"],
    position: { width: 540 },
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
    const ability = editedAbility(this.draft.ability, withModifierKeys(edits, "lua"));
    const others = Object.fromEntries(Object.entries(edits).filter(([name]) => !isAbilityPath(name)));
    const band = typeof edits.tier === "string" ? lua.findTier(edits.tier, houseRules()) : undefined;
    super.save(band && band.id !== this.draft.tier ? { ...others, percent: band.min } : others);
    this.draft = { ...this.draft, ability };
  }

  protected override checkEdit(draft: Design): void {
    pricedAbility(draft, this.#designer.maxEnergia);
  }

  protected override checkComplete(): void {
    if (!this.draft.name) throw new Refusal("FL.Designer.needsName");
    const ability = pricedAbility(this.draft, this.#designer.maxEnergia);
    abilities.checkAbility(ability);
    const [flaw] = abilities.flawsOf(ability);
    if (flaw) throw new Refusal(`FL.Error.${flaw}`);
  }

  protected override actions(): Actions {
    return actionsFor(ABILITY_BUTTONS, (button) => async ({ dataset }: HTMLElement) => {
      await this.fields.settle();
      if (button === ABILITY_BUTTONS.removeEntry) this.fields.abandon();
      const before = this.draft.ability;
      const ability = editedAbility(before, buttonChanges(button, this.draft, dataset));
      const followsCost = button === ABILITY_BUTTONS.suggestDice || !abilities.pricedEffect(before);
      await this.revise({ ability: followsCost ? withPricedDice(ability, "") : ability });
    });
  }

  /** A render would drop the slider in the middle of a drag, so until it is let go only the price follows it. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const slider = this.element.querySelector<HTMLInputElement>("[name=percent]");
      if (!slider || slider !== target) return;
      const [percent, max] = [slider.valueAsNumber, this.#designer.maxEnergia];
      const { cost } = pricedAbility({ ...this.draft, percent }, max);
      const share = t("FL.Designer.share", { percent: decimal(percent), max });
      this.element.querySelector(".fl-price-cost strong")?.replaceChildren(String(cost));
      this.element.querySelector(".fl-price-share")?.replaceChildren(share);
    });
  }

  protected view(): DesignerView {
    const { draft, id } = this;
    const { maxEnergia } = this.#designer;
    const ability = pricedAbility(draft, maxEnergia);
    const bands = houseRules().lua.tiers.map((tier) => lua.tierBand(tier.id, maxEnergia, houseRules()));
    const tiers = bands.map((tier) => ({
      id: tier.id,
      label: tierLabel(tier.id),
      detail: tier.minCost === tier.maxCost ? String(tier.minCost) : `${tier.minCost}–${tier.maxCost}`,
    }));
    const band = lua.tierBand(draft.tier, maxEnergia, houseRules());
    const suggestion = abilities.suggestedDice(ability, "free", houseRules());
    const editor = abilityEditor(ability, { gameId: "lua", id, keepsFirst: ability.attack, suggestion });
    return {
      draft,
      cost: ability.cost,
      maxEnergia,
      band,
      shares: { min: decimal(band.min), max: decimal(band.max), chosen: decimal(draft.percent) },
      tiers: choose(tiers, draft.tier),
      nature: natureChoices({ ...draft, kind: ability.attack ? "attack" : "effect" }, ""),
      // L14: a free technique always has a cost, which a passive could never charge.
      editor: { ...editor, uses: editor.uses.filter((use) => use.id !== "passive") },
    };
  }
}

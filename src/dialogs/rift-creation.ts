import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { signed, t } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import { rift } from "../rules/index.ts";
import { type Choice, choose, rankLabel } from "../ui/choices.ts";
import type { Edits } from "../ui/fields.ts";
import { Prompt } from "../ui/prompt.ts";
import { ATTRIBUTE_ICONS } from "../ui/rift-icons.ts";

export interface CreationDraft {
  name: string;
  attributes: rift.Attributes;
  traits: string[];
}

interface CreationView {
  name: string;
  rank: string;
  vida: number;
  spread: string;
  bonus: string;
  attributes: { field: string; caption: string; symbol: string; choices: Choice[] }[];
  traits: { field: string; value: string; placeholder: string }[];
}

const TRAIT_EXAMPLES = 2;

/** R3: a name, the starting spread and the first Traços. */
export class CreationPrompt extends Prompt<CreationDraft> {
  static override DEFAULT_OPTIONS = {
    classes: ["fl-creation"],
    position: { width: 480 },
    window: { title: "FL.Rift.Creation.title" },
  };
  static override PARTS = { main: { template: templatePath("dialogs/rift-creation") } };

  protected override get theme(): GameId {
    return "rift";
  }

  /** Taking a value swaps it with whoever held it, so the spread is always whole. */
  protected override save(edits: Edits): void {
    const { attributes } = this.draft;
    const taker = rift.ATTRIBUTES.find((id) => `attributes.${id}` in edits);
    const taken = edits[`attributes.${taker}`];
    const giver = taker && attributes[taker] !== taken && rift.ATTRIBUTES.find((id) => attributes[id] === taken);
    super.save(giver ? { ...edits, [`attributes.${giver}`]: attributes[taker] } : edits);
  }

  protected view(): CreationView {
    const { rank, spread, traitBonus, vida } = houseRules().rift.creation;
    const values = [...new Set(spread)].sort((a, b) => a - b).map((value) => ({ id: `${value}`, label: `${value}` }));
    return {
      name: this.draft.name,
      rank: rankLabel(rank),
      vida,
      spread: spread.join(", "),
      bonus: signed(traitBonus),
      attributes: rift.ATTRIBUTES.map((id) => ({
        field: `attributes.${id}`,
        caption: `FL.Attribute.${id}`,
        symbol: ATTRIBUTE_ICONS[id],
        choices: choose(values, this.draft.attributes[id]),
      })),
      traits: this.draft.traits.map((value, place) => ({
        field: `traits.${place}`,
        value,
        placeholder: place < TRAIT_EXAMPLES ? t(`FL.Rift.Creation.example${place + 1}`) : "",
      })),
    };
  }
}

import { prepareRoll, type Circumstances, type PreparedRoll, type RollChoice } from "../../actions/rift/roll.ts";
import { sumText } from "../../chat/views/sum.ts";
import type { RiftBeing } from "../../data/actor/being.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { flatRollOf } from "../../data/message/rift-roll.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { signed, t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { rift } from "../../rules/index.ts";
import { Prompt } from "../base/prompt.ts";
import { choose, none, terms, type Option } from "../choices.ts";

export interface RollSetup {
  roller: RiftBeing;
  /** R10: a slot that is not *livre* is locked. */
  formula: rift.OpenPair;
  /** Plain text: what the roll is for. */
  purpose?: string;
  circumstances?: Circumstances;
  /** The exact chance of what matters, and the key of its caption. */
  odds?: (roll: rift.FlatRoll) => { chance: number; caption: string } | null;
}

const EDGE_ICONS = { disadvantage: "fa-angles-down", normal: "", advantage: "fa-angles-up" };

/** Asks for a pair, a Traço, Vantagem and a modifier. */
export class RiftRollPrompt<Draft extends RollChoice = RollChoice> extends Prompt<Draft> {
  static override DEFAULT_OPTIONS = { classes: ["fl-roll"], position: { width: 500 } };
  static override PARTS = { main: { template: templatePath("dialogs/rift-roll") } };

  protected readonly setup: RollSetup;

  constructor(draft: Draft, setup: RollSetup) {
    super(draft);
    this.setup = setup;
  }

  override get title(): string {
    return `${this.setup.purpose ?? t("FL.Roll.test")} · ${this.setup.roller.parent.name}`;
  }

  protected override get theme(): GameId {
    return "rift";
  }

  protected get prepared(): PreparedRoll {
    return prepareRoll(this.setup.roller, this.draft, this.setup.circumstances);
  }

  protected view(): object {
    const { roller, formula, odds } = this.setup;
    const { first, second, traitId, edge } = this.draft;
    const { prepared } = this;
    const flat = flatRollOf(prepared);
    const traits = roller instanceof RiftCharacterData ? roller.traits : [];
    const traitOptions = traits.map(({ parent, bonus }) => ({
      id: parent.id ?? "",
      label: parent.name,
      detail: signed(bonus),
    }));
    const edges = Object.entries(EDGE_ICONS).map(([id, icon]) => ({ id, icon, label: t(`FL.Edge.${id}`) }));
    return {
      draft: this.draft,
      first: { choices: choose(this.#slotOptions(), first), locked: formula[0] !== rift.FREE },
      second: { choices: choose(this.#slotOptions(), second), locked: formula[1] !== rift.FREE },
      traits: traits.length ? choose([none(), ...traitOptions], traitId) : null,
      edges: choose(edges, edge),
      imposedEdge: prepared.edge === edge ? null : t("FL.Roll.imposedEdge", { edge: t(`FL.Edge.${prepared.edge}`) }),
      summary: `${rift.testDiceCount(flat)}d6 ${signed(flat.bonus)}`,
      addends: sumText(prepared.addends),
      odds: odds?.(flat),
    };
  }

  #slotOptions(): Option[] {
    const { roller } = this.setup;
    if (!(roller instanceof RiftCharacterData)) {
      const icons = { [roller.specialty]: "fa-caret-up", [roller.weakness]: "fa-caret-down" };
      return terms("Attribute", [rift.FREE, ...rift.ATTRIBUTES]).map((option) => ({
        ...option,
        icon: icons[option.id],
      }));
    }
    const values: Record<string, number> = roller.currentAttributes;
    return terms("Attribute", rift.ATTRIBUTES).map((option) => ({ ...option, detail: String(values[option.id]) }));
  }
}

import type { RiftFighterData } from "../data/actor/fighter.ts";
import { flatRollOf } from "../data/message/rift-roll.ts";
import { refTo } from "../data/message/card.ts";
import type { GameId } from "../platform/game-choice.ts";
import { t } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import { type Circumstances, type PreparedRoll, prepareRoll, type RollChoice } from "../rolls/rift-roll.ts";
import type { rift } from "../rules/index.ts";
import { Prompt } from "../ui/prompt.ts";
import { type OddsView, riftChoicesView, type RiftChoicesView } from "./rift-roll-choices.ts";

export interface RollSetup {
  roller: RiftFighterData;
  /** R10: a slot that is not *livre* is locked. */
  formula: rift.OpenPair;
  /** Plain text: what the roll is for. */
  purpose?: string;
  circumstances?: Circumstances;
  /** The exact chance of what matters, and the key of its caption. */
  odds?: (roll: rift.FlatRoll) => OddsView | null;
}

export interface RiftRollDialogView extends RiftChoicesView {
  odds?: OddsView | null;
}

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
    return `${this.setup.purpose ?? t("FL.Roll.test")} · ${refTo(this.setup.roller.parent).name}`;
  }

  protected override get theme(): GameId {
    return "rift";
  }

  protected get prepared(): PreparedRoll {
    return prepareRoll(this.setup.roller, this.draft, this.setup.circumstances);
  }

  protected view(): RiftRollDialogView {
    const { roller, formula, odds } = this.setup;
    const { prepared } = this;
    return { ...riftChoicesView(roller, this.draft, prepared, formula), odds: odds?.(flatRollOf(prepared)) };
  }
}

import type { LuaFighterData } from "../data/actor/fighter.ts";
import { poolOfRoll } from "../data/message/lua-roll.ts";
import { refTo } from "../data/message/card.ts";
import type { GameId } from "../platform/game-choice.ts";
import { templatePath } from "../platform/system.ts";
import { type PreparedSkill, prepareSkill, type SkillChoice } from "../rolls/lua-roll.ts";
import type { lua } from "../rules/index.ts";
import { skillLabel } from "../ui/labels.ts";
import { Prompt } from "../ui/prompt.ts";
import { skillChoicesView, type SkillChoicesView } from "./lua-roll-choices.ts";
import type { OddsView } from "./rift-roll-choices.ts";

export interface SkillSetup {
  roller: LuaFighterData;
  /** Plain text: what the roll is for. */
  purpose?: string;
  /** The exact chance of what matters, and the key of its caption. */
  odds?: (pool: lua.Pool) => OddsView | null;
}

export interface SkillDialogView extends SkillChoicesView {
  odds?: OddsView | null;
}

/** Shows a skill's dice and odds, and asks for a modifier. */
export class SkillPrompt<Draft extends SkillChoice = SkillChoice> extends Prompt<Draft> {
  static override DEFAULT_OPTIONS = { classes: ["fl-roll"], position: { width: 440 } };
  static override PARTS = { main: { template: templatePath("dialogs/skill-roll") } };

  protected readonly setup: SkillSetup;

  constructor(draft: Draft, setup: SkillSetup) {
    super(draft);
    this.setup = setup;
  }

  override get title(): string {
    return `${this.setup.purpose || skillLabel(this.draft.skill)} · ${refTo(this.setup.roller.parent).name}`;
  }

  protected override get theme(): GameId {
    return "lua";
  }

  protected get prepared(): PreparedSkill {
    return prepareSkill(this.setup.roller, this.draft);
  }

  protected view(): SkillDialogView {
    const { prepared } = this;
    return { ...skillChoicesView(prepared, this.draft), odds: this.setup.odds?.(poolOfRoll(prepared)) };
  }
}

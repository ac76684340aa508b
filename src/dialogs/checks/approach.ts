import { templatePath } from "../../platform/system.ts";
import type { TestGame } from "../../rolls/test-game.ts";
import { Prompt } from "../../ui/prompt.ts";
import { formulaView, type SelectView } from "./parts.ts";

interface ApproachDraft {
  approach: string;
  first: string;
  second: string;
}

interface ApproachView {
  draft: ApproachDraft;
  formula: SelectView[];
}

/** R14: asks the GM for a new approach to an extended test. */
export class ApproachPrompt extends Prompt<ApproachDraft> {
  static override DEFAULT_OPTIONS = { position: { width: 500 }, window: { title: "FL.Test.Task.newApproach" } };
  static override PARTS = { main: { template: templatePath("dialogs/approach") } };

  readonly #rules: TestGame;

  constructor(rules: TestGame) {
    const [first = "", second = ""] = rules.openFormula;
    super({ approach: "", first, second });
    this.#rules = rules;
  }

  protected view(): ApproachView {
    return { draft: this.draft, formula: formulaView(this.#rules, this.draft) };
  }
}

import { templatePath } from "../../platform/system.ts";
import type { TestGame } from "../../rolls/test-game.ts";
import { Prompt } from "../../ui/prompt.ts";
import { formulaView } from "./parts.ts";

/** R14: another way at the same task. */
export class ApproachPrompt extends Prompt<{ approach: string; first: string; second: string }> {
  static override DEFAULT_OPTIONS = { position: { width: 500 }, window: { title: "FL.Test.Task.newApproach" } };
  static override PARTS = { main: { template: templatePath("dialogs/approach") } };

  readonly #rules: TestGame;

  constructor(rules: TestGame) {
    const [first = "", second = ""] = rules.openFormula;
    super({ approach: "", first, second });
    this.#rules = rules;
  }

  protected view(): object {
    return { draft: this.draft, formula: formulaView(this.#rules, this.draft) };
  }
}

import { actorOptions } from "../../actions/tests/cast.ts";
import { templatePath } from "../../platform/system.ts";
import { Prompt } from "../base/prompt.ts";
import { choose, type Option } from "../choices.ts";

/** For a user with several characters who could help. */
export class HelperPrompt extends Prompt<{ uuid: string }> {
  static override DEFAULT_OPTIONS = { window: { title: "FL.Test.Help.button" } };
  static override PARTS = { main: { template: templatePath("dialogs/helper") } };

  readonly #helpers: Option[];

  constructor(helpers: Actor.Implementation[], likeliest: Actor.Implementation) {
    super({ uuid: likeliest.uuid });
    this.#helpers = actorOptions(helpers);
  }

  protected view(): object {
    return { helpers: choose(this.#helpers, this.draft.uuid) };
  }
}

import { templatePath } from "../../platform/system.ts";
import { type RulePagesView, RulesWindow } from "./base-window.ts";

/** The rules in play, for anyone to read. */
class Rulebook extends RulesWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "fl-rulebook",
    window: { title: "FL.Setting.rulebook.name", icon: "fa-solid fa-book-open" },
  };
  static override PARTS = { main: { template: templatePath("windows/rulebook") } };

  protected view(): RulePagesView {
    return this.pagesView();
  }
}

let shown: Rulebook | undefined;

export async function openRulebook(): Promise<void> {
  await (shown ??= new Rulebook()).render({ force: true });
}

import { houseRules } from "../platform/house-rules.ts";
import { t } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import { rift } from "../rules/index.ts";
import { choose } from "../ui/choices.ts";
import { Prompt } from "../ui/prompt.ts";
import { rangeOptions } from "../ui/ranges.ts";

export class RadiusPrompt extends Prompt<{ range: string }> {
  static override DEFAULT_OPTIONS = { position: { width: 380 } };
  static override PARTS = { main: { template: templatePath("dialogs/area") } };

  override get title(): string {
    return t("FL.Combat.Area.title");
  }

  protected view(): object {
    const side = rift.areaBounds({ x: 0, y: 0 }, rift.rangeSquares(this.draft.range, houseRules())).width;
    return { ranges: choose(rangeOptions(), this.draft.range), side };
  }
}

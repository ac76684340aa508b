import { houseRules } from "../platform/house-rules.ts";
import { t } from "../platform/i18n.ts";
import { currentScene } from "../platform/scene.ts";
import { templatePath } from "../platform/system.ts";
import { rift } from "../rules/index.ts";
import { choose } from "../ui/choices.ts";
import { Prompt } from "../ui/prompt.ts";
import { lengthLabel } from "../ui/range-tag.ts";
import { rangeOptions } from "../ui/ranges.ts";

export class RadiusPrompt extends Prompt<{ range: string }> {
  static override DEFAULT_OPTIONS = { position: { width: 380 } };
  static override PARTS = { main: { template: templatePath("dialogs/area") } };

  override get title(): string {
    return t("FL.Combat.Area.title");
  }

  protected view(): { ranges: ReturnType<typeof choose>; across: string } {
    const radius = rift.rangeSquares(this.draft.range, houseRules());
    // On a grid, the centre's own space is counted as well.
    const across = lengthLabel(2 * radius + (currentScene()?.grid.isGridless ? 0 : 1));
    return { ranges: choose(rangeOptions(), this.draft.range), across };
  }
}

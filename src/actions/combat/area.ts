import { Prompt } from "../../apps/base/prompt.ts";
import { choose } from "../../apps/choices.ts";
import { rangeOptions } from "../../apps/combat/ranges.ts";
import { placeArea } from "../../canvas/area.ts";
import { footprintOf } from "../../canvas/footprint.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { rift } from "../../rules/index.ts";

class RadiusPrompt extends Prompt<{ range: string }> {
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

let lastRange = "estendido";

/** R26: targets the tokens in an area, for whatever is used next. With no range named, it asks for the radius. */
export async function targetArea(named?: string): Promise<void> {
  const start = (rift.findRange(lastRange, houseRules()) ?? houseRules().rift.ranges[0])?.id ?? "";
  const range = named ?? (await new RadiusPrompt({ range: start }).ask())?.range;
  if (range === undefined) return;
  const radius = rift.rangeSquares(range, houseRules());
  lastRange = range;
  const [selected] = canvas.tokens?.controlled ?? [];
  await placeArea({ radius, from: selected && footprintOf(selected.document) });
}

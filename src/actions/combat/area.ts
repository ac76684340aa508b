import { placeArea } from "../../canvas/area.ts";
import { RadiusPrompt } from "../../dialogs/radius.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { rift } from "../../rules/index.ts";

let lastRange = "estendido";

/** R26: targets the tokens in an area, for whatever is used next. With no range named, it asks for the radius. */
export async function targetArea(named?: string): Promise<void> {
  const start = (rift.findRange(lastRange, houseRules()) ?? houseRules().rift.ranges[0])?.id ?? "";
  const range = named ?? (await new RadiusPrompt({ range: start }).ask())?.range;
  if (range === undefined) return;
  const radius = rift.rangeSquares(range, houseRules());
  lastRange = range;
  const [selected] = canvas.tokens?.controlled ?? [];
  await placeArea({ radius, from: selected?.document });
}

import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { show } from "../../rules/common/errors.ts";
import { HOUSE_LIMITS } from "../../rules/house/fields.ts";
import { fold } from "../../rules/index.ts";
import { axisLabel } from "../../ui/lua-items.ts";
import { Prompt } from "../../ui/prompt.ts";

interface AxisView {
  draft: { label: string };
}

/** The name of a new axis of affinity. */
export class AxisPrompt extends Prompt<{ label: string }> {
  static override DEFAULT_OPTIONS = { position: { width: 380 }, window: { title: "FL.Lua.Gear.addAxis" } };
  static override PARTS = { main: { template: templatePath("dialogs/lua-axis") } };

  protected override get theme(): GameId {
    return "lua";
  }

  protected view(): AxisView {
    return { draft: this.draft };
  }

  protected override checkComplete(): void {
    const { label } = this.draft;
    const { axes } = houseRules().lua;
    if (!label) throw new Refusal("FL.Refusal.blank");
    if (axes.some(({ id }) => fold(axisLabel(id)) === fold(label))) {
      throw new Refusal("FL.Lua.Refusal.axisExists", { name: label });
    }
    const max = HOUSE_LIMITS.label;
    if (label.length > max) throw new Refusal("FL.Error.badLabel", { value: show(label), max });
  }
}

import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { checkRules } from "../../rules/house/editor.ts";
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
    const checked = checkRules({ lua: { axes: [...axes, { id: "candidate", label }] } });
    const [problem] = checked.ok ? [] : checked.problems;
    if (problem) throw new Refusal(`FL.Error.${problem.code}`, problem.data);
  }
}

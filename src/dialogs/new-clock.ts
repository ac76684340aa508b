import { t } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import { oneOf } from "../rules/common/check.ts";
import { durations } from "../rules/index.ts";
import type { Actions } from "../ui/actions.ts";
import { clockChoices, type ClockChoices } from "../ui/clock-choices.ts";
import { dialView, type DialView } from "../ui/clock.ts";
import { Prompt } from "../ui/prompt.ts";

const USUAL_SIZES = [4, 6, 8, 10, 12];

interface Draft {
  name: string;
  size: number;
  kind: string;
  pace: string;
  visibility: string;
}

interface NewClockView extends ClockChoices {
  draft: Draft;
  dial: DialView;
  sizes: { size: number; label: string; chosen: boolean }[];
}

export class NewClockPrompt extends Prompt<Draft> {
  static override DEFAULT_OPTIONS = { window: { title: "FL.Clock.new" }, position: { width: 460 } };
  static override PARTS = { main: { template: templatePath("dialogs/new-clock") } };

  protected override checkEdit({ size }: Draft): void {
    durations.checkClockSize(size);
  }

  protected view(): NewClockView {
    const { draft } = this;
    const kind = oneOf(durations.CLOCK_KINDS, draft.kind, "kind");
    const name = draft.name || t("TYPES.Actor.clock");
    return {
      draft,
      dial: dialView({ name, kind, progress: { size: draft.size, filled: 0 } }),
      sizes: USUAL_SIZES.map((size) => ({ size, label: durations.formatClock(size), chosen: size === draft.size })),
      ...clockChoices(draft),
    };
  }

  protected override actions(): Actions {
    return { pickSize: (button) => this.revise({ size: Number(button.dataset.size) }) };
  }
}

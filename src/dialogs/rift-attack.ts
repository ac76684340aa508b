import { flatRollOf } from "../data/message/rift-roll.ts";
import { templatePath } from "../platform/system.ts";
import type { RollChoice } from "../rolls/rift-roll.ts";
import type { Aim } from "../rolls/targets.ts";
import { dice, rift } from "../rules/index.ts";
import { rangeTag } from "../ui/range-tag.ts";
import { RiftRollPrompt, type RiftRollDialogView, type RollSetup } from "./rift-roll.ts";

interface AttackDialogView extends RiftRollDialogView {
  targets: (Aim["targets"][number] & { range: ReturnType<typeof rangeTag> })[];
  healing?: boolean;
}

/** A roll that shows its targets, and which of them are out of range, before the dice fall. */
export class AttackPrompt<Draft extends RollChoice = RollChoice> extends RiftRollPrompt<Draft> {
  static override PARTS = { main: { template: templatePath("dialogs/rift-attack") } };

  readonly #aim: Aim;

  constructor(draft: Draft, setup: RollSetup, aim: Aim) {
    super(draft, setup);
    this.#aim = aim;
  }

  protected override view(): AttackDialogView {
    const { targets, reach } = this.#aim;
    return { ...super.view(), targets: targets.map((target) => ({ ...target, range: rangeTag(target, reach) })) };
  }
}

export class HealingPrompt extends AttackPrompt<RollChoice & { formula: string; difficulty: number }> {
  protected override checkEdit({ formula }: { formula: string }): void {
    dice.parse(formula);
  }

  protected override view(): AttackDialogView {
    const { success } = rift.flatChances({ ...flatRollOf(this.prepared), difficulty: this.draft.difficulty });
    return { ...super.view(), healing: true, odds: { chance: success, caption: "FL.Roll.toSucceed" } };
  }
}

import { flatRollOf } from "../data/message/rift-roll.ts";
import { templatePath } from "../platform/system.ts";
import type { RollChoice } from "../rolls/rift-roll.ts";
import { riftGame } from "../rolls/rift-test.ts";
import type { Aim } from "../rolls/targets.ts";
import { dice, rift } from "../rules/index.ts";
import type { Edits } from "../ui/fields.ts";
import { rangeTag } from "../ui/range-tag.ts";
import { RiftRollPrompt, type RiftRollDialogView, type RollSetup } from "./rift-roll.ts";

interface AttackDialogView extends RiftRollDialogView {
  targets: (Aim["targets"][number] & { range: ReturnType<typeof rangeTag> })[];
  healing?: { difficulty: number };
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

type HealingDraft = RollChoice & { formula: string; difficulty: number; hasTypedDifficulty?: boolean };

/** R6: a healing test. Its Dificuldade follows the scene's Rank, until the user types another. */
export class HealingPrompt extends AttackPrompt<HealingDraft> {
  get #difficulty(): number {
    const byRank = riftGame.difficultyFor(this.setup.roller.parent, { rank: "", difficulty: null, meets: "" });
    return this.draft.hasTypedDifficulty || byRank === null ? this.draft.difficulty : byRank;
  }

  override async ask(): Promise<HealingDraft | null> {
    const draft = await super.ask();
    return draft && { ...draft, difficulty: this.#difficulty };
  }

  protected override save(edits: Edits): void {
    super.save("difficulty" in edits ? { ...edits, hasTypedDifficulty: true } : edits);
  }

  protected override checkEdit({ formula }: { formula: string }): void {
    dice.parse(formula);
  }

  protected override view(): AttackDialogView {
    const difficulty = this.#difficulty;
    const { success } = rift.flatChances({ ...flatRollOf(this.prepared), difficulty });
    return { ...super.view(), healing: { difficulty }, odds: { chance: success, caption: "FL.Roll.toSucceed" } };
  }
}

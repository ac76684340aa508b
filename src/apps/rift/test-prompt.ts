import type { RollChoice } from "../../actions/rift/roll.ts";
import { flatRollOf } from "../../data/message/rift-roll.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { templatePath } from "../../platform/system.ts";
import { rift } from "../../rules/index.ts";
import type { Edits } from "../base/fields.ts";
import { choose, none, ranks } from "../choices.ts";
import { RiftRollPrompt } from "./roll-prompt.ts";

export interface TestDraft extends RollChoice {
  /** The challenge's Rank, or blank once a number is typed. */
  rank: string;
  difficulty: number;
}

/** A roll against a Dificuldade. */
export class RiftTestPrompt extends RiftRollPrompt<TestDraft> {
  static override PARTS = { main: { template: templatePath("dialogs/rift-test") } };

  /** R8: a Rank sets the number, and a typed number stands alone. */
  protected override save(edits: Edits): void {
    const { rank } = edits;
    if (typeof rank === "string" && rank) {
      super.save({ ...edits, difficulty: rift.difficulty(rank, this.setup.roller.playedRank, houseRules()) });
    } else super.save("difficulty" in edits ? { ...edits, rank: "" } : edits);
  }

  protected override view(): object {
    const { success } = rift.flatChances({ ...flatRollOf(this.prepared), difficulty: this.draft.difficulty });
    return {
      ...super.view(),
      ranks: choose([none("FL.Roll.byNumber"), ...ranks()], rift.findRank(this.draft.rank, houseRules())?.id ?? ""),
      odds: { chance: success, caption: "FL.Roll.toSucceed" },
    };
  }
}

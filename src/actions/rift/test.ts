import { RiftTestPrompt } from "../../apps/rift/test-prompt.ts";
import { post } from "../../chat/post.ts";
import type { RiftBeing } from "../../data/actor/being.ts";
import { refTo } from "../../data/message/card.ts";
import { RiftTestCard } from "../../data/message/rift-test.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { rift } from "../../rules/index.ts";
import { defaultChoice, prepareRoll, rollPrepared, type RollChoice } from "./roll.ts";

export interface TestOptions {
  /** R10: attributes that a rule fixes. */
  formula?: rift.OpenPair;
  choice?: Partial<RollChoice>;
  skipDialog?: boolean;
}

/** R4: a Teste Simples, from the dialog to the card. Resolves to null if the roller backs out. */
export async function rollRiftTest(roller: RiftBeing, options: TestOptions = {}): Promise<RiftTestCard | null> {
  requireOwner(roller.parent);
  const { formula = [rift.FREE, rift.FREE] } = options;
  const rank = rift.challengeRank({ scene: sceneSetup().rank, roller: roller.playedRank }, houseRules());
  const start = {
    ...defaultChoice(roller, formula),
    ...options.choice,
    rank,
    difficulty: rift.difficulty(rank, roller.playedRank, houseRules()),
  };
  const draft = options.skipDialog ? start : await new RiftTestPrompt(start, { roller, formula }).ask();
  if (!draft) return null;
  const { facts, roll } = await rollPrepared(prepareRoll(roller, draft));
  return post(
    RiftTestCard,
    { actor: refTo(roller.parent), roll: facts, difficulty: draft.difficulty },
    { rolls: [roll] },
  );
}

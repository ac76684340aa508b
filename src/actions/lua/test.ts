import { post } from "../../chat/post.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { refTo } from "../../data/message/card.ts";
import { LuaTestCard } from "../../data/message/lua-test.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { prepareSkill, rollSkill } from "./roll.ts";

/** L2: a skill test, from the dialog to the card. Resolves to null if the roller backs out. */
export async function rollLuaTest(
  roller: LuaBeing,
  skill: string,
  { difficulty = null, skipDialog = false }: { difficulty?: number | null; skipDialog?: boolean } = {},
): Promise<LuaTestCard | null> {
  requireOwner(roller.parent);
  const { SkillPrompt } = await import("../../apps/tests/skill-prompt.ts");
  const draft = skipDialog ? { skill } : await new SkillPrompt({ skill }, { roller }).ask();
  if (!draft) return null;
  const { facts, roll } = await rollSkill(prepareSkill(roller, draft));
  return post(LuaTestCard, { actor: refTo(roller.parent), roll: facts, difficulty }, { rolls: [roll] });
}

import { post, type PostOptions } from "../../cards/post.ts";
import type { Facts } from "../../data/message/card.ts";
import { LuaTestCard } from "../../data/message/lua-test.ts";
import { RiftTestCard } from "../../data/message/rift-test.ts";
import type { TestCard } from "../../data/message/roll-request.ts";
import { callResultHook } from "../../platform/hooks.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { rollSkill } from "../../rolls/lua-roll.ts";
import { prepareLuaTest } from "../../rolls/lua-test.ts";
import { prepareRoll, rollPrepared } from "../../rolls/rift-roll.ts";
import { riftTestParts } from "../../rolls/rift-test.ts";
import type { Roller, TestGame } from "../../rolls/test-game.ts";

export type TestFacts = Omit<Facts<RiftTestCard>, "roll">;

async function rollAndPost(
  rules: TestGame,
  roller: Roller,
  { target, ...facts }: TestFacts,
  options: PostOptions,
): Promise<TestCard | null> {
  if (rules.id === "lua") {
    const rolled = await rollSkill(prepareLuaTest(roller));
    return post(LuaTestCard, { ...facts, roll: rolled.facts }, { ...options, rolls: [rolled.roll] });
  }
  const rolled = await rollPrepared(prepareRoll(...riftTestParts(roller)));
  const multiplier = houseRules().rift.tripleMultiplier;
  return post(RiftTestCard, { ...facts, target, multiplier, roll: rolled.facts }, { ...options, rolls: [rolled.roll] });
}

/** Rolls a test of either game, and posts its card. The caller has already called the `preTest` hook. */
export async function postTest(
  rules: TestGame,
  roller: Roller,
  facts: TestFacts,
  options: PostOptions = {},
): Promise<TestCard | null> {
  const card = await rollAndPost(rules, roller, facts, options);
  if (card) callResultHook("test", roller.actor, card.parent);
  return card;
}

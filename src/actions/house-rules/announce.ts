import { audienceOf, post } from "../../cards/post.ts";
import { RulesChangeCard } from "../../data/message/rules-change.ts";
import { changedSettings } from "../../rules/house/editor.ts";
import { house, type HouseRules } from "../../rules/index.ts";

/** Tells the whole table what has changed, whatever the chat mode. Nothing is posted if nothing has. */
export async function announceChange(before: HouseRules, after: HouseRules, note: string): Promise<void> {
  if (changedSettings(before, after).length === 0) return;
  const facts = { note, before: house.diff(before), after: house.diff(after) };
  await post(RulesChangeCard, facts, { audience: audienceOf("public") });
}

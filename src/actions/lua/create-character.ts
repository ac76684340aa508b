import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { classOffer } from "../../data/item/class-offer.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { CreationPrompt } from "../../dialogs/lua/creation.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { historyAfterRespending } from "../../rules/lua/level-history.ts";
import { grantKit } from "../techniques/kit.ts";
import { updateWithTokens } from "../update-with-tokens.ts";
import { copyOf } from "./equip.ts";
import { portraitUpdate, spendingOf, spendingUpdate, takeStartingWeapon } from "./take-class.ts";

/** The guided creation, which also remakes a character at its present level. Resolves to whether it was finished. */
export async function createCharacter(character: LuaCharacterData, dropped?: LuaClassData): Promise<boolean> {
  const actor = character.parent;
  requireOwner(actor);
  const [before, level] = [character.luaClass?.parent, character.playedLevel];
  const offer = await classOffer(dropped);
  const start = {
    ...spendingOf(character),
    name: actor.name,
    className: dropped?.parent.name ?? character.className,
    weaponName: character.wielded.find(({ isStarting }) => isStarting)?.parent.name ?? "",
  };
  const draft = await new CreationPrompt(start, offer, level).ask();
  if (!draft) return false;
  const now = dataOf(actor, LuaCharacterData);
  // The dialog's points were spent for that class and level, and would replace those of a later level-up.
  if (now.luaClass?.parent.id !== before?.id || now.playedLevel !== level) {
    throw new Refusal("FL.Lua.Refusal.changed", { name: actor.name });
  }

  const { luaClass, weapon } = offer.require(draft);
  const spending = spendingUpdate(now, draft);
  const isRespent = Object.entries(spending).some(
    ([path, value]) => foundry.utils.getProperty(actor._source, path) !== value,
  );
  await updateWithTokens(actor, {
    name: draft.name,
    ...portraitUpdate(now, luaClass),
    ...spending,
    ...(isRespent && { "system.levelUps": historyAfterRespending(now.levelUps, draft, houseRules()) }),
    ...now.updateKeepingLosses(now.level, luaClass.points),
  });
  await takeStartingWeapon(now, weapon);
  await actor.createEmbeddedDocuments("Item", [copyOf(luaClass)]);
  await before?.delete();
  await grantKit(actor, luaClass.parent.name);
  return true;
}

import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { dataOf } from "../../data/data-of.ts";
import { classOffer, type ClassOffer } from "../../data/item/class-offer.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { type FillDraft, FillPrompt } from "../../dialogs/lua/fill.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { lua } from "../../rules/index.ts";
import { grantKit } from "../techniques/kit.ts";
import { updateWithTokens } from "../update-with-tokens.ts";
import { portraitUpdate, spendingUpdate, takeStartingWeapon } from "./take-class.ts";

/** Replaces an opponent's numbers with those of a class at a level, and leaves it unhurt. */
export async function fillOpponent(npc: LuaNpcData, draft: FillDraft, offer?: ClassOffer): Promise<void> {
  const actor = npc.parent;
  requireOwner(actor);
  const { luaClass, weapon } = (offer ?? (await classOffer(undefined, draft.className))).require(draft);
  const build = lua.npcFromClass(luaClass.points, draft.level, houseRules());
  await updateWithTokens(actor, {
    ...portraitUpdate(npc, luaClass),
    ...spendingUpdate(npc, build),
    ...foundry.utils.flattenObject({
      system: {
        className: luaClass.parent.name,
        level: draft.level,
        baseVida: build.vida,
        baseEnergia: build.energia,
        vida: { value: null },
        energia: { value: null },
        dyingTurns: 0,
        dead: false,
      },
    }),
  });
  await takeStartingWeapon(npc, weapon);
  await grantKit(actor, luaClass.parent.name);
}

export async function askToFill(npc: LuaNpcData, dropped?: LuaClassData): Promise<void> {
  const offer = await classOffer(dropped);
  const start = { className: dropped?.parent.name ?? npc.className, weaponName: "", level: npc.playedLevel };
  const draft = await new FillPrompt(start, offer).ask();
  if (draft) await fillOpponent(dataOf(npc.parent, LuaNpcData), draft, offer);
}

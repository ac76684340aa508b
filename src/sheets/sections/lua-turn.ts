import { isDying, type LuaFighterData } from "../../data/actor/fighter.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { windowView, type WindowView } from "../../ui/dying.ts";

/** What `fl-lua-turn` shows: the death window, and what the GM may do outside combat. */
export interface TurnView {
  window: WindowView | false;
  dying: boolean;
  mayRevive: boolean;
  mayKill: boolean;
  mayRun: boolean;
  isNpc: boolean;
  regeneration: { vida: string; energia: string };
}

export function turnView(fighter: LuaFighterData): TurnView {
  const { dead, dyingTurns, parent: actor } = fighter;
  const { regeneration, deathWindow } = houseRules().lua;
  const dying = isDying(fighter);
  const mayRule = game.user.isGM && !actor.pack;
  return {
    window: (dying || dead) && windowView(dyingTurns, deathWindow, dead),
    dying,
    mayRevive: mayRule && dead,
    mayKill: mayRule && !dead,
    mayRun: mayRule && !dead && !combatOf(actor),
    isNpc: fighter instanceof LuaNpcData,
    regeneration,
  };
}

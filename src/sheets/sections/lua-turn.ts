import { rest } from "../../actions/combat/api.ts";
import { rescue } from "../../actions/dying/rescue.ts";
import { ruleDeath, undoDeath } from "../../actions/dying/rule-death.ts";
import { isDying, luaFighterOf } from "../../data/actor/fighter.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { windowView } from "../../ui/dying.ts";
import type { Section } from "../base/section.ts";

export const luaTurnSection: Section = {
  view: (actor) => {
    const fighter = luaFighterOf(actor);
    if (!fighter) return {};
    const { dead, dyingTurns } = fighter;
    const { regeneration, deathWindow } = houseRules().lua;
    const dying = isDying(fighter);
    const rules = game.user.isGM && !actor.pack;
    return {
      turn: {
        window: (dying || dead) && windowView(dyingTurns, deathWindow, dead),
        dying,
        mayRevive: rules && dead,
        mayKill: rules && !dead,
        mayRun: rules && !dead && !combatOf(actor),
        isNpc: fighter instanceof LuaNpcData,
        regeneration,
      },
    };
  },
  actions: ({ actor }) => ({
    rescue: (_button, { shiftKey }) => rescue(actor, { skipDialog: shiftKey }),
    rest: () => rest(actor),
    ruleDeath: () => ruleDeath(actor),
    undoDeath: () => undoDeath(actor),
  }),
};

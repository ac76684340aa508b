import { rest } from "../../actions/combat/api.ts";
import { combatOf } from "../../actions/conditions/bearers.ts";
import { rescue } from "../../actions/dying/rescue.ts";
import { ruleDeath, undoDeath } from "../../actions/dying/rule-death.ts";
import { isDying, windowView } from "../../chat/views/dying.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { houseRules } from "../../platform/house-rules.ts";
import type { Section } from "./section.ts";

export const luaTurnSection: Section = {
  view: (actor) => {
    const being = luaBeingOf(actor);
    if (!being) return {};
    const { dead, dyingTurns } = being;
    const { regeneration, deathWindow } = houseRules().lua;
    const dying = isDying(being);
    const rules = game.user.isGM && !actor.pack;
    return {
      turn: {
        window: (dying || dead) && windowView(dyingTurns, deathWindow, dead),
        dying,
        mayRevive: rules && dead,
        mayKill: rules && !dead,
        mayRun: rules && !dead && !combatOf(actor),
        isNpc: being instanceof LuaNpcData,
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

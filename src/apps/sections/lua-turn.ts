import { combatOf } from "../../actions/conditions/bearers.ts";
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
    rescue: async (_button, { shiftKey }) =>
      (await import("../../actions/dying/rescue.ts")).rescue(actor, { skipDialog: shiftKey }),
    rest: async () => (await import("../../actions/combat-macros.ts")).rest(actor),
    ruleDeath: async () => (await import("../../actions/dying/rule-death.ts")).ruleDeath(actor),
    undoDeath: async () => (await import("../../actions/dying/rule-death.ts")).undoDeath(actor),
  }),
};

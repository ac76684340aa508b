import { redrawWhere } from "../chat/redraw.ts";
import { everyActor } from "../data/actor/in-play.ts";
import { houseRules } from "../platform/house-rules.ts";
import type { HouseRules } from "../rules/index.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On every client, once its actors follow the new rules. */
      "fratura-e-lua.houseRulesChanged": (rules: HouseRules) => void;
    }
  }
}

/** Brings all that this client shows in line with the rules, with no reload. */
export function applyHouseRules(): void {
  for (const actor of everyActor()) actor.reset();
  if (canvas.ready) for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
  for (const app of foundry.applications.instances.values()) if (app.options.classes.includes("fl")) void app.render();
  redrawWhere(() => true);
  Hooks.callAll("fratura-e-lua.houseRulesChanged", houseRules());
}

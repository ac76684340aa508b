import { combatantsOf } from "../data/actor/in-play.ts";
import { onItemChange } from "../platform/item-hooks.ts";
import { attempt } from "../platform/refusal.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { applyItemEffectsInPlace } from "../platform/version.ts";
import { hideCoreStatuses, lightStatuses, offerConditions } from "../windows/status-palette.ts";

/** An import changes a hundred items at once, and the palette needs gathering only after the last. */
const SETTLE_MS = 100;

export function registerStatuses(): void {
  applyItemEffectsInPlace();
  hideCoreStatuses();
  const gather = (): void => void attempt(offerConditions);
  const gatherSoon = foundry.utils.debounce(gather, SETTLE_MS);
  Hooks.once("ready", gather);
  onItemChange(({ actor, type }) => {
    if (!actor) gatherSoon();
    // The tracker shows a combatant's status icons, and does not know that they come from items.
    else if (type === "condition" && combatantsOf(actor).length) void ui.combat?.render();
  });
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => void (key === `${SYSTEM_ID}.game` && gather()));
  }
  Hooks.on("renderTokenHUD", (hud, element) => lightStatuses(hud.document?.actor, element));
}

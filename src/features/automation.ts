import { playOutAfter, playOutRecentCards } from "../actions/combat/automatic.ts";
import { diceStopped } from "../cards/dice-animation.ts";
import { cardOf } from "../cards/registry.ts";
import { redrawWhere } from "../chat/redraw.ts";
import { reviewReminder } from "../chat/reminder.ts";
import { onTakeover } from "../platform/executor.ts";
import { registerPlaySettings } from "../platform/play-settings.ts";

async function onCardChanged(message: ChatMessage.Implementation): Promise<void> {
  await diceStopped(message);
  const card = cardOf(message);
  if (!card) return;
  playOutAfter(card);
  reviewReminder();
}

function onSettingChanged(): void {
  redrawWhere(() => true);
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof foundry.applications.sheets.ActorSheetV2) void app.render();
  }
}

/** Call it after `registerChat`, whose listeners must see a card first. */
export function registerAutomation(): void {
  registerPlaySettings(onSettingChanged);
  onTakeover(playOutRecentCards);
  Hooks.once("ready", () => {
    Hooks.on("createChatMessage", (message) => void onCardChanged(message));
    Hooks.on("updateChatMessage", (message, changes) => {
      if (foundry.utils.hasProperty(changes, "system.status")) void onCardChanged(message);
    });
    for (const name of ["ChatMessage", "Actor", "Token"] as const) Hooks.on(`delete${name}`, reviewReminder);
    for (const hook of ["userConnected", "changeSidebarTab", "collapseSidebar"] as const)
      Hooks.on(hook, reviewReminder);
    reviewReminder();
  });
}

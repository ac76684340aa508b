import { addToApi } from "../platform/api.ts";
import { addTokenTools } from "../platform/scene-tools.ts";
import { onWorldChange } from "../platform/world-changes.ts";
import { addDirectoryButton } from "../ui/menus.ts";
import { addForecastButton, refreshForecastButtons } from "../windows/forecast/button.ts";
import { howMany, openForecast, runForecast } from "../windows/forecast/open.ts";

const ICON = "fa-scale-balanced";

export function registerForecast(): void {
  const open = (): Promise<void> => openForecast();
  Hooks.on("renderCombatTracker", (tracker, element) => addForecastButton(tracker.viewed, element));
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.isGM) addDirectoryButton(element, { id: "forecast", icon: ICON, open }, "FL.Forecast.short");
  });
  onWorldChange(refreshForecastButtons);
  addTokenTools(() => [{ name: "forecast", title: "FL.Forecast.title", icon: ICON, run: open, gmOnly: true }]);
  addToApi({ forecast: { open: openForecast, run: runForecast, howMany } });
}

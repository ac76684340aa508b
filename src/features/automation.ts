import { redrawWhere } from "../chat/redraw.ts";
import { registerPlaySettings } from "../platform/play-settings.ts";

export function registerAutomation(): void {
  registerPlaySettings(() => redrawWhere(() => true));
}

import { isGameChosen } from "../platform/game-choice.ts";
import { registerMigrations } from "../platform/migrations/register.ts";
import { registerPacks } from "../platform/packs.ts";
import { attempt } from "../platform/refusal.ts";
import { registerMenu } from "../ui/menus.ts";
import { openWelcome } from "../windows/welcome.ts";

export function registerWorld(): void {
  registerPacks();
  registerMigrations();
  registerMenu({ id: "welcome", icon: "fa-wand-magic-sparkles", open: openWelcome });
  Hooks.once("ready", () => {
    if (game.user.isGM && !isGameChosen()) void attempt(openWelcome);
  });
}

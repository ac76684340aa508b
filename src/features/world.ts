import { registerMenu } from "../apps/base/doors.ts";
import { isGameChosen } from "../platform/game-choice.ts";
import { registerMigrations } from "../platform/migrations/register.ts";
import { attempt } from "../platform/refusal.ts";

async function openWelcome(): Promise<void> {
  await (await import("../apps/world/welcome.ts")).openWelcome();
}

export function registerWorld(): void {
  registerMigrations();
  registerMenu({ id: "welcome", icon: "fa-wand-magic-sparkles", open: openWelcome });
  Hooks.once("ready", () => {
    if (game.user.isGM && !isGameChosen()) void attempt(openWelcome);
  });
}

import { CHAT_MODE_SETTING, CHAT_MODES } from "./config.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

let worldTime = 0;

export const time = {
  get worldTime(): number {
    return worldTime;
  },

  async advance(seconds: number): Promise<number> {
    return Number(await game.settings.set("core", "time", worldTime + seconds));
  },
};

export function registerCoreSettings(): void {
  const { settings } = game;
  settings.register("core", CHAT_MODE_SETTING, { type: String, default: Object.keys(CHAT_MODES)[0] });
  settings.register("core", "noCanvas", { type: Boolean, default: false, requiresReload: true });
  settings.register("core", "language", { type: String, default: game.i18n.lang, requiresReload: true });
  settings.register("core", "maxFPS", { type: Number, default: 60 });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { resource: "", skipDefeated: false } });
  settings.register("core", "sheetClasses", { scope: "world", default: {} });
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(value, options, userId) {
      const delta = Number(value) - worldTime;
      worldTime = Number(value);
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    },
  });
  worldTime = Number(settings.get("core", "time"));
}

/** A gatilho's macro and chained clock run with a GM's rights, so they live in a world setting, out of an owner's reach. */
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { integer } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import { type ClockData, clockOf } from "./clock.ts";

export interface TriggerEffects {
  /** A world macro's id, or blank. */
  macro: string;
  /** Another clock's id, or blank, and the segments that it gets. */
  next: string;
  segments: number;
}

declare global {
  interface SettingConfig {
    "fratura-e-lua.triggerEffects": Partial<Record<string, TriggerEffects>>;
  }
}

const inOrder = serialQueue();

export function effectsOf({ parent }: ClockData): TriggerEffects {
  return { macro: "", next: "", segments: 1, ...game.settings.get(SYSTEM_ID, "triggerEffects")[parent.id ?? ""] };
}

/** A macro that a player can rewrite would hand them the GM's rights. */
export function isTrusted(macro: Macro.Implementation): boolean {
  return game.users.contents.every((user) => user.isGM || !macro.testUserPermission(user, "OWNER"));
}

export function setEffects(clock: ClockData, changes: Partial<TriggerEffects>): Promise<unknown> {
  return inOrder(() => {
    requireGM();
    const { id } = clock.parent;
    const effects = { ...effectsOf(clock), ...changes };
    integer(effects.segments, "segments", -durations.CLOCK_SIZES.max, durations.CLOCK_SIZES.max);
    if (effects.next === id) throw new Refusal("FL.Clock.Refusal.ownChain");
    const stored = Object.entries(game.settings.get(SYSTEM_ID, "triggerEffects"));
    const others = stored.filter(([other]) => clockOf(game.actors.get(other)));
    return game.settings.set(SYSTEM_ID, "triggerEffects", { ...Object.fromEntries(others), [id ?? ""]: effects });
  });
}

export function registerTriggerEffects(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "triggerEffects", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange,
  });
}
